package plan

import (
	"bytes"
	"context"
	"errors"
	"path"
	"path/filepath"

	"github.com/pnpress/pnpress/layout"
)

// An Order is what a command line asks of its decks.
type Order struct {
	Options Options
	Product Product
}

// Sheets returns the cards on paper that a file holds all or one side of, or nil.
func (o Output) Sheets() *layout.Sheets { return o.subject.Sheets }

// Booklet returns the rules that a file holds for folding, or nil.
func (o Output) Booklet() *layout.Rules { return o.subject.Booklet }

// Downloads returns the outputs with each folder as one ZIP. That has the folder's name and no folder
// inside, since both Windows and macOS then unpack it as the folder itself.
func (p *Plan) Downloads() []Output {
	byFolder := map[string][]Output{}
	for _, output := range p.Outputs {
		folder, name := path.Split(output.Name)
		output.Name = name
		byFolder[folder] = append(byFolder[folder], output)
	}
	downloads := byFolder[""]
	for _, folder := range p.Folders {
		name := filepath.Base(folder.Path)
		if files := byFolder[name+"/"]; files != nil {
			downloads = append(downloads, Output{Name: name + ".zip", Label: "folder", Write: zipped(files)})
		}
	}
	return downloads
}

// Bytes returns the whole of a file, or nothing. As with [Plan.Write], a picture that proves to be
// damaged, or a file too large, joins the problems.
func (p *Plan) Bytes(ctx context.Context, output Output) ([]byte, error) {
	w := &stoppable{ctx: ctx}
	err := output.Write(w)
	if ctx.Err() != nil {
		return nil, ErrInterrupted
	}
	if late, ok := errors.AsType[lateProblems](err); ok {
		p.Problems.Add(late...)
		return nil, ErrProblems
	}
	if err != nil {
		return nil, err
	}
	return w.written.Bytes(), nil
}

// WroteLarge reports whether [Plan.Bytes] has given a PDF that [Plan.Write] would have a notice for.
func (p *Plan) WroteLarge() bool { return len(p.notices.sorted()) > 0 }

// A stoppable refuses more once its context has ended, so that no further picture is drawn.
type stoppable struct {
	ctx     context.Context
	written bytes.Buffer
}

func (s *stoppable) Write(data []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.written.Write(data)
}
