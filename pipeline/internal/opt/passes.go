// Package opt is the optimiser: the table of the passes that rewrite a function before
// it is scheduled, and the driver that runs them. The passes are in the packages below.
//
// They run before the checker takes its snapshot, so nothing but their tests
// stands between a mistake here and wrong code. Each keeps all 128 bits of every
// stored, returned or sent value, stores to no quadword that the source does not,
// and moves an access past another only where package alias allows it. Floats are
// never reassociated or fused.
package opt

import (
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/ahead"
	"github.com/spagen/spu/pipeline/internal/opt/dispatch"
	"github.com/spagen/spu/pipeline/internal/opt/forward"
	"github.com/spagen/spu/pipeline/internal/opt/ifconvert"
	"github.com/spagen/spu/pipeline/internal/opt/loopopt"
	"github.com/spagen/spu/pipeline/internal/opt/nest"
	"github.com/spagen/spu/pipeline/internal/opt/offload"
	"github.com/spagen/spu/pipeline/internal/opt/overlap"
	"github.com/spagen/spu/pipeline/internal/opt/simplify"
	"github.com/spagen/spu/pipeline/internal/polling"
	"github.com/spagen/spu/pipeline/ir"
)

// passes is the optimiser's contents page. No pass calls another: what one leaves to be
// cleaned up stands under "then", and runs if the pass has changed something.
var passes = []pass{
	{name: "source", when: never}, // only to be dumped
	{name: "pointers", when: optimising, run: markPointers},
	{name: "clean", when: optimising, run: simplify.Clean},
	{name: "polling", when: optimising, run: markPolling},
	simplifying,
	{name: "tails", when: rewriting, run: ifconvert.JoinTails, repeat: true, then: []pass{simplifying}},
	{name: "dispatch", when: rewriting, run: dispatch.Run, then: []pass{simplifying}},
	converting,
	{name: "rotate", when: rewriting, run: loopopt.Rotate, repeat: true, then: []pass{simplifying}},
	flattening,
	{name: "peel", when: rewriting, run: nest.Peel, then: []pass{simplifying, converting}},
	{name: "windows", when: rewriting, run: simplify.Windows, then: []pass{simplifying}},
	forwarding,
	hoisting,
	{name: "products", when: rewriting, run: loopopt.StepProducts, then: []pass{simplifying, hoisting}},
	{name: "overlap", when: rewriting, run: overlap.Run, then: []pass{sharingLastTrip, simplifying, forwarding, hoisting}},
	{name: "lasttrip", when: rewriting, run: loopopt.PeelLastTrip, then: []pass{simplifying, hoisting}},
	{name: "bound", when: rewriting, run: nest.Bound, then: []pass{simplifying, hoisting}},
	{name: "nests", when: rewriting, trying: nest.Pass, repeat: true, then: []pass{simplifying, converting, forwarding, hoisting}},
	{name: "selects", when: rewriting, run: ifconvert.Finish, then: []pass{simplifying, hoisting}},
	{name: "reuse", when: rewriting, run: forward.Reuse, then: []pass{simplifying}},
	// An inner loop's new count is often the same for each run, and so can be hoisted.
	{name: "induction", when: rewriting, run: loopopt.Induction, then: []pass{simplifying, hoisting}},
	{name: "unroll", when: optimising, run: loopopt.Unroll, repeat: true, then: []pass{simplifying, forwarding, hoisting}},
	{name: "jumps", when: rewriting, run: dispatch.Rest, then: []pass{simplifying, hoisting}},
	{name: "speculate", when: rewriting, run: ahead.Speculate},
	{name: "headers", when: rewriting, run: ahead.Headers, then: []pass{simplifying}},
	{name: "thread", when: rewriting, run: dispatch.Thread, then: []pass{simplifying}},
	{name: "offload", when: rewriting, run: offload.Run},
	{name: "loopform", when: optimising, run: loopopt.Form},
}

// The passes that also clean up after others.
var (
	simplifying = pass{name: "simplify", when: rewriting, run: simplify.Run}
	converting  = pass{name: "ifconvert", when: rewriting, run: ifconvert.Run, then: []pass{simplifying}}
	flattening  = pass{name: "flatten", when: rewriting, run: loopopt.Flatten, repeat: true, then: []pass{simplifying, converting}}
	forwarding  = pass{name: "forward", when: rewriting, run: forward.Run, then: []pass{simplifying}}
	hoisting    = pass{name: "hoist", when: rewriting, run: loopopt.Hoist, then: []pass{simplifying}}

	sharingLastTrip = pass{name: "lasttrip", when: rewriting, run: loopopt.ShareLastTrip}
)

func never(cost.Policy) bool { return false }

func optimising(p cost.Policy) bool { return p.Optimise }

func rewriting(p cost.Policy) bool { return p.Rewrite }

func markPointers(f *ir.Func, _ estimate.Target) (changed bool) {
	alias.MarkPointers(f)
	return true
}

func markPolling(f *ir.Func, _ estimate.Target) (changed bool) {
	return len(polling.Mark(f, f.Loops())) > 0
}
