package bind

import (
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/sum"
)

// workOut returns the result of a sum that is written in a value, or nothing if it reports a fault.
func (p *pass) workOut(written string, in value) value {
	problems := len(p.report.Problems)
	result, fault := sum.Work(written, func(steps []string) (*source.Node, *sum.Fault) {
		v, ok := p.lookup(steps[0], in.scope)
		if !ok {
			return nil, sum.Unknown(steps[0], p.known(in.scope))
		}
		for _, step := range steps[1:] {
			if v.node == nil && len(v.items) == 0 && !v.hasMembers() {
				return nil, nil
			}
			if !v.hasMembers() {
				return nil, sum.Unknown(step, nil)
			}
			member, ok := v.member(step)
			if !ok {
				return nil, sum.Unknown(step, v.memberNames())
			}
			v = member
		}
		pos := in.node.Pos
		if v.node != nil {
			pos = v.node.Pos
		}
		if len(v.list()) > 1 || v.card == nil && v.hasMembers() {
			return &source.Node{Kind: source.List, Pos: pos}, nil
		}
		return source.NewScalar(p.raw(v), pos), nil
	})
	if fault != nil && len(p.report.Problems) == problems { // else it follows from the fault of a field
		fault.Report(written, in.node.Pos, &p.report)
	}
	if fault != nil {
		return value{}
	}
	return plain(result, in.node.Pos)
}
