package syntax

import (
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Annotations are what follows the colon of a branch. A count of 0 was not given.
type Annotations struct {
	MinTrip, MaxTrip, UsualTrip int
	Likely, Unlikely            bool // to be taken
}

// FirstCount names the first count of trips that is given, or is "" if there is none.
func (a *Annotations) FirstCount() string {
	switch {
	case a.MinTrip > 0:
		return "$mintrip"
	case a.MaxTrip > 0:
		return "$maxtrip"
	case a.UsualTrip > 0:
		return "$usualtrip"
	}
	return ""
}

// annotations parses a list such as: $mintrip<2>, $maxtrip<8>, $likely.
func (p *Parser) annotations(s *Stmt) (err error) {
	for more := true; more && err == nil; more = err == nil && p.Accept(",") {
		at := p.Peek()
		switch name := strings.ToLower(at.Text); name {
		case "$mintrip":
			s.MinTrip, err = p.tripCount(name, 0)
		case "$maxtrip":
			s.MaxTrip, err = p.tripCount(name, 1)
		case "$usualtrip":
			s.UsualTrip, err = p.tripCount(name, 1)
		case "$likely", "$unlikely":
			if p.Take(); s.Kind != ir.Branch {
				return at.Errorf("%s needs a conditional branch", name)
			}
			s.Likely, s.Unlikely = name == "$likely", name == "$unlikely"
		default:
			return p.Expected("$mintrip<N>, $maxtrip<N>, $usualtrip<N>, $likely or $unlikely")
		}
	}
	if clash := (&ir.LoopInfo{MinTrip: s.MinTrip, MaxTrip: s.MaxTrip}).CheckTrips(); err == nil && clash != nil {
		return p.Line[0].Errorf("%v", clash)
	}
	return err
}

// tripCount parses a name and its <N>.
func (p *Parser) tripCount(name string, least int64) (int, error) {
	p.Take()
	if err := p.Expect("<"); err != nil {
		return 0, err
	}
	// The closing bracket is taken out first, or it would be read as an operator.
	end := len(p.Line)
	if comma := slices.IndexFunc(p.Line[p.Next:], func(t token.Token) bool { return t.Is(",") }); comma >= 0 {
		end = p.Next + comma
	}
	if !p.Line[end-1].Is(">") {
		p.skip()
		return 0, p.Expected("'>'")
	}
	p.Line = slices.Concat(p.Line[:end-1], p.Line[end:])
	n, err := p.integer(name, least, maxInt32)
	return int(n), err
}
