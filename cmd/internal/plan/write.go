package plan

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/pnpress/pnpress/cmd/internal/staging"
)

const (
	folderHint = "choose another folder with -o"
	diskHint   = "check that the disk has room and that no other program has the file open, or " + folderHint
)

// Write writes the plan's files, once, as [WriteFiles] does. A picture that proves to be damaged,
// or a file too large, joins the problems.
func (p *Plan) Write(ctx context.Context) error {
	if len(p.Outputs) == 0 {
		return nil // and make no folder
	}
	for _, folder := range p.Folders {
		if err := folder.survey(); err != nil {
			return err
		}
	}
	err := WriteFiles(ctx, p.dir, p.Outputs)
	if late, ok := errors.AsType[lateProblems](err); ok {
		p.Problems.Add(late...)
		return ErrProblems
	}
	if err == nil {
		p.Problems.Add(p.notices.sorted()...)
	}
	for _, replacement := range p.Replacements {
		replacement.dropUnchanged()
	}
	return err
}

// WriteFiles writes all the files into dir or, on an error or the end of ctx, leaves dir as it was.
// It drops each output's Write function once used, which frees the document behind it.
func WriteFiles(ctx context.Context, dir string, outputs []Output) error {
	batch, err := staging.New(dir)
	if err != nil {
		return &Error{Message: err.Error(), Hint: folderHint}
	}
	defer batch.Discard()

	// A picture cannot be stopped half drawn, so the writers run aside and the end of ctx does not
	// wait for them.
	filled := make(chan error, 1)
	go func() { filled <- Recovering(func() error { return fill(ctx, batch, outputs) }) }()
	select {
	case <-ctx.Done():
	case err = <-filled:
	}
	if ctx.Err() != nil {
		return ErrInterrupted
	}
	if err != nil {
		return err
	}
	if err := batch.Commit(); err != nil {
		return &Error{Message: err.Error(), Hint: diskHint}
	}
	return nil
}

// fill writes as many files at a time as they allow. The error is that of the earliest file.
func fill(ctx context.Context, batch *staging.Batch, outputs []Output) error {
	atOnce := runtime.GOMAXPROCS(0)
	for _, output := range outputs {
		atOnce = min(atOnce, max(1, output.atOnce))
	}
	writers, running := errgroup.WithContext(ctx)
	writers.SetLimit(atOnce)
	prepareAhead(running, outputs)
	errs := make([]error, len(outputs))
	for i := range outputs {
		writers.Go(func() error {
			if running.Err() == nil {
				errs[i] = Recovering(func() error { return outputs[i].writeTo(batch) })
			}
			return errs[i]
		})
	}
	_ = writers.Wait() // errs has the same error, in its place
	return cmp.Or(errs...)
}

// prepareAhead prepares the outputs aside, one at a time. A fault comes again when its file is written.
func prepareAhead(ctx context.Context, outputs []Output) {
	waiting := make(chan func(), len(outputs))
	for i := range outputs {
		if outputs[i].prepare != nil {
			waiting <- outputs[i].prepare
			outputs[i].prepare = nil // or it would keep its document
		}
	}
	close(waiting)
	go func() {
		for prepare := range waiting {
			if ctx.Err() == nil {
				_ = Recovering(func() error { prepare(); return nil })
			}
		}
	}()
}

func (o *Output) writeTo(batch *staging.Batch) error {
	err := batch.Write(o.Name, o.Write)
	o.Write = nil
	if _, late := errors.AsType[lateProblems](err); err == nil || late {
		return err
	}
	return &Error{Message: err.Error(), Hint: diskHint}
}
