package nest

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/span"
	"github.com/spagen/spu/pipeline/ir"
)

// maxUsual is the greatest bound that says something of a loop's usual count. A count that
// was masked to a byte or a halfword is seldom spread over all of it.
const maxUsual = 64

// Bound notes the least and the greatest count that ranges allow each loop, and removes a
// test before a loop whose outcome they decide.
func Bound(f *ir.Func, _ estimate.Target) (changed bool) {
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	spans := span.New(f, loops)
	var sure []*ir.Block
	// An inner count may come from an outer loop's index.
	for _, l := range slices.Backward(loops.All) {
		if c := counted.Of(f, l, status); c != nil {
			bound(l, c.Bounds(spans))
		}
		if pre := l.Preheader(); len(pre.Preds) == 1 && len(pre.Preds[0].Succs) == 2 && spans.Never(pre.Preds[0], pre.Preds[0].Other(pre)) {
			sure = append(sure, pre)
		}
	}
	for _, pre := range sure {
		if from := pre.Preds; len(from) == 1 {
			cfg.KeepEdge(f, from[0], pre)
		}
	}
	if f.RemoveDead(); len(sure) > 0 {
		cfg.TidyCut(f, loops)
	}
	return len(sure) > 0
}

func bound(l *ir.Loop, b *counted.Bounds) {
	info := l.Header.Loop
	if b == nil || b.Most >= math.MaxInt32 {
		return
	}
	l.NoteLatch(int(b.Least), int(b.Most))
	if l.Exits() == 1 && info.UsualTrip == 0 && b.Most <= maxUsual && l.Latch().Likely != l.Exit(l.Latch()) {
		info.UsualTrip = (info.MinTrip + info.MaxTrip + 1) / 2
	}
}
