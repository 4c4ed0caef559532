// Package cost is the compiler's one model of what is worth doing: what a level
// asks for, how size trades against speed, and how often each block runs.
//
// Estimates are floats. Go lets a host fuse x*y + z into one rounding unless the
// product is converted, so every product that feeds a sum is written float64(x*y).
// That keeps the output the same on every machine.
package cost

import "github.com/spagen/spu/pipeline/ir"

// Policy is what an optimisation level means. Passes read it, and never the level.
type Policy struct {
	// Optimise removes dead code, pipelines loops, and places hints and padding.
	Optimise bool
	// Rewrite lets passes choose other instructions than the source's, and reorder
	// straight-line code.
	Rewrite bool
	// Grow lets passes copy code that the source did not ask to have copied, wherever
	// that saves cycles in the steady state: it unrolls loops, for one.
	Grow bool
	// Effort multiplies the budgets of searches.
	Effort int
	// WordPrice is the cycles of each call that one more instruction must save. It is
	// the only trade of size against speed.
	WordPrice float64
}

// The word prices were tuned on examples/corpus. At level 3, a price of 1 would save 2% of its
// bytes and add 0.2% to its short calls.
var policies = [...]Policy{
	{Effort: 1, WordPrice: 5},
	{Optimise: true, Effort: 1, WordPrice: 5},
	{Optimise: true, Rewrite: true, Effort: 1, WordPrice: 5},
	{Optimise: true, Rewrite: true, Grow: true, Effort: 4, WordPrice: 0.25},
}

// PolicyOf is the policy of a function's level.
func PolicyOf(f *ir.Func) Policy { return policies[min(max(f.Settings.Level, 0), len(policies)-1)] }

// Frugal is the policy for code that seldom runs: it is never worth more than the
// default level would spend on it.
func (p Policy) Frugal() Policy {
	if p.Grow {
		return policies[2]
	}
	return p
}

// Pays reports whether saving so many cycles in each call is worth so many more words.
func (p Policy) Pays(cycles float64, words int) bool { return cycles > p.WordPrice*float64(words) }

// cyclesPerWord relates the time of a long call to the size of its code: 256 trips of
// 14 cycles in 100 words. It was chosen so that level 2 gives the share, 0.14, that the
// pipeliner was tuned with on examples/corpus.
const cyclesPerWord = 250.0 / 7

// SizeShare is WordPrice for a loop whose trips are not known, so that only proportions
// can be compared: 1% of its bytes is worth this many percent of its cycles.
func (p Policy) SizeShare() float64 { return p.WordPrice / cyclesPerWord }
