package cost

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Profile estimates how often each block and edge runs in one call. Like the loops
// that it was made from, it is valid until the function's edges change.
//
// An edge's probability is the first of these that applies:
//   - what Block.Likely says, unless that only repeats that a loop goes on;
//   - for an exit, its part of one way out in all the loop's expected trips;
//   - 1 in 2^k for a given value of a field of k bits;
//   - ir.LikelyChance for the one successor that leads straight into a loop;
//   - an equal share.
//
// A header runs as often as its loop is entered, times the loop's expected trips.
type Profile struct {
	loops  *ir.Loops
	blocks []blockProfile // by ID
}

type blockProfile struct {
	runs float64
	cold bool
	rank int32 // in reverse postorder

	// Of a header's loop:
	trips float64
	exits float64 // the sum of their weights
}

// Estimate makes the profile of the function that has these loops.
func Estimate(loops *ir.Loops) *Profile {
	var last ir.ID
	for _, b := range loops.Order {
		last = max(last, b.ID)
	}
	p := &Profile{loops, make([]blockProfile, last+1)}
	for i, b := range loops.Order {
		p.blocks[b.ID].rank = int32(i)
		if l := loops.Of(b); l != nil && l.Exit(b) != nil {
			p.blocks[l.Header.ID].exits += exitWeight(l, b)
		}
	}
	for _, l := range loops.All {
		p.blocks[l.Header.ID].trips, _ = Trips(l)
	}
	p.blocks[loops.Order[0].ID].runs = 1
	for _, b := range loops.Order[1:] {
		p.gather(b)
	}
	return p
}

// maxRuns keeps the estimates for a deep nest finite, and small costs visible in them.
const maxRuns = 1 << 40

// gather sums the edges into b, but for those that close a cycle.
func (p *Profile) gather(b *ir.Block) {
	at := &p.blocks[b.ID]
	at.cold = true
	for _, pred := range b.Preds {
		if from := &p.blocks[pred.ID]; from.rank < at.rank {
			at.runs += p.EdgeRuns(pred, b)
			at.cold = at.cold && (from.cold || p.isShunned(pred, b))
		}
	}
	if at.trips > 0 {
		at.runs = min(at.runs*at.trips, maxRuns)
	}
}

// isShunned reports whether the edge is said to be unlikely. An exit never is: some
// trip will take it.
func (p *Profile) isShunned(b, succ *ir.Block) bool {
	l := p.loops.Of(b)
	return b.Likely != nil && b.Likely != succ && statedChance(b) >= ir.LikelyChance && (l == nil || l.Contains(succ))
}

// Runs is how often b runs in a call.
func (p *Profile) Runs(b *ir.Block) float64 { return p.blocks[b.ID].runs }

// EdgeRuns is how often b goes on to succ in a call.
func (p *Profile) EdgeRuns(b, succ *ir.Block) float64 { return float64(p.Runs(b) * p.Chance(b, succ)) }

// Entries is how often the loop starts in a call.
func (p *Profile) Entries(l *ir.Loop) float64 { return p.Runs(l.Header) / p.blocks[l.Header.ID].trips }

// IsCold reports whether every way to b has an edge that is said to be unlikely.
func (p *Profile) IsCold(b *ir.Block) bool { return p.blocks[b.ID].cold }

// Likeliest is the successor that b most often goes to, or nil if none stands out.
func (p *Profile) Likeliest(b *ir.Block) (best *ir.Block) {
	most := 0.0
	for _, s := range b.Succs {
		if chance := p.Chance(b, s); chance > most {
			best, most = s, chance
		} else if chance == most {
			best = nil
		}
	}
	return best
}

// Chance is the probability that b goes on to succ.
func (p *Profile) Chance(b, succ *ir.Block) float64 {
	if len(b.Succs) < 2 {
		return 1
	}
	special, chance := p.special(b)
	switch special {
	case nil:
		return 1 / float64(len(b.Succs))
	case succ:
		return chance
	}
	return (1 - chance) / float64(len(b.Succs)-1)
}

// special is the one successor of b whose chance is not an equal share, or nil.
func (p *Profile) special(b *ir.Block) (succ *ir.Block, chance float64) {
	if l := p.loops.Of(b); l != nil && b.Chance == 0 && (b.Likely == nil || l.Contains(b.Likely) && len(b.Succs) == 2) {
		if out := l.Exit(b); out != nil {
			header := &p.blocks[l.Header.ID]
			return out, min(exitWeight(l, b)/header.exits/header.trips, ir.LikelyChance)
		}
	}
	if b.Likely != nil {
		return b.Likely, statedChance(b)
	}
	if succ, chance = fieldTest(b); succ != nil {
		return succ, chance
	}
	starts := func(s *ir.Block) bool { return p.startsLoop(b, s) }
	if len(b.Succs) == 2 && starts(b.Succs[0]) != starts(b.Succs[1]) {
		return b.Succs[slices.IndexFunc(b.Succs, starts)], ir.LikelyChance
	}
	return nil, 0
}

func statedChance(b *ir.Block) float64 { return cmp.Or(b.Chance, ir.LikelyChance) }

// exitWeight is how likely b is to leave its loop, beside the loop's other exits.
func exitWeight(l *ir.Loop, b *ir.Block) float64 {
	const plain = 1.0 / ir.DefaultTrips
	switch {
	case b.Likely == nil:
		return max(plain, fieldExit(l, b))
	case !l.Contains(b.Likely):
		return statedChance(b)
	case b.Chance > 0 && b.Chance < 1:
		return 1 - b.Chance
	}
	return plain * (1 - ir.LikelyChance)
}

// startsLoop reports whether the edge from b to s leads straight into a loop,
// other than one for a remainder.
func (p *Profile) startsLoop(b, s *ir.Block) bool {
	if len(s.Succs) == 1 && len(s.Preds) == 1 {
		s = s.Succs[0]
	}
	l := p.loops.Of(s)
	return l != nil && l.Header == s && !l.Contains(b) && (s.Loop == nil || !s.Loop.Remainder)
}
