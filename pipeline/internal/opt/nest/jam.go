package nest

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/ir"
)

// jam makes the one inner loop of all the strands, and leaves c in the block after it.
func (x *interleaver) jam(c *code, strands []*strand) {
	vars := variables{header: c.F.NewBlock()}
	vars.header.Loop = x.jammedInfo()
	// Where the counts differ, done is how many trips there have been.
	left, done := x.longest(c, strands), c.Word(0)
	varies, searches := x.count != nil && !x.uniform, len(x.exits) > 0
	vars.carry(c, &left)
	vars.carry(c, &done)
	states := x.carryStates(c, &vars, strands)
	for _, s := range strands {
		if searches {
			s.alive = c.value(s.alive)
			vars.carry(c, &s.alive)
		}
		for i := range s.outs {
			if !s.closed[i] && (searches || varies) {
				vars.carry(c, &s.outs[i])
			}
		}
	}
	vars.enter(c)

	anyAlive := c.Word(0)
	for i, s := range strands {
		if varies {
			s.limit(done)
		}
		s.step(nil)
		if copy(states[i], s.state); varies {
			s.leave()
		}
		anyAlive = c.Inst(isa.OR, anyAlive, c.value(s.alive))
	}
	left, done = c.Plus(left, -1), c.Plus(done, 1)
	after := c.F.NewBlock()
	switch {
	case x.count == nil:
		c.Branch(anyAlive, vars.header, after)
	case searches:
		latch := c.F.NewBlock()
		c.Branch(anyAlive, latch, after)
		c.At = latch
		fallthrough
	default:
		c.Branch(left, vars.header, after)
	}
	vars.close()
	if c.At = after; x.uniform {
		for _, s := range strands {
			s.leave()
		}
	}
}

// carryStates gives each strand its phis, and returns the lists that will feed them. The
// strands share a counter or a pointer that starts the same in all.
func (x *interleaver) carryStates(c *code, vars *variables, strands []*strand) (states [][]*ir.Value) {
	firsts := slices.Clone(strands[0].state)
	for n, s := range strands {
		for i, phi := range x.Header.Phis {
			if n > 0 && s.state[i] == firsts[i] && counted.IsBumped(phi, x.Loop) {
				s.state[i] = strands[0].state[i]
			} else {
				vars.carry(c, &s.state[i])
			}
		}
		states = append(states, s.state)
	}
	return states
}

// longest is the count of the jammed loop, which runs once even if no strand would.
func (x *interleaver) longest(c *code, strands []*strand) *ir.Value {
	switch {
	case x.count == nil:
		return nil
	case x.uniform && x.guard == nil:
		return strands[0].around.Of(x.count)
	case x.uniform:
		entered := c.Word(0)
		for _, s := range strands {
			entered = c.Inst(isa.OR, entered, s.alive)
		}
		return c.choose(entered, strands[0].around.Of(x.count), c.Word(1))
	}
	var counts []*ir.Value
	for _, s := range strands {
		counts = append(counts, s.trips)
	}
	if x.guard != nil {
		counts = append(counts, c.Word(1))
	}
	for ; len(counts) > 1; counts = counts[2:] {
		counts = append(counts, c.Inst(isa.SELB, counts[0], counts[1], c.Inst(isa.CLGT, counts[1], counts[0])))
	}
	return counts[0]
}

// jammedInfo describes the jammed loop, which lasts as long as the longest of its strands.
func (x *interleaver) jammedInfo() *ir.LoopInfo {
	info := *x.Header.Loop
	info.MinTrip, info.Form.Abreast = 0, x.strands*max(info.Form.Abreast, 1)
	if x.uniform && len(x.exits) == 0 {
		return &info
	}
	// A strand sees that its count has run out only in the trip after, which another strand's
	// longer count may start even though that strand has left.
	if x.count != nil && !x.uniform && len(x.exits) > 0 {
		info.AddTestTrip()
	}
	// The greatest of n counts: spread evenly if there is a bound, and else geometrically.
	mean, _ := cost.Trips(x.Loop)
	n, harmonic := float64(x.strands), 0.0
	for i := range x.strands {
		harmonic += 1 / float64(i+1)
	}
	longest := 1 + float64((mean-1)*harmonic)
	if most := float64(info.MaxTrip); most > 0 {
		longest = min(longest, mean+float64((most-mean)*(n-1))/(n+1))
	}
	info.UsualTrip = int(math.Round(longest))
	return &info
}
