package timing

import "github.com/spagen/spu/pipeline/ir"

// The processor can hang if HangRun instructions run in sequence after a hinted branch
// lands, unless there is an hbrp among the first FirstWindow, and another among the first
// SecondWindow.
const (
	HangRun      = 48
	FirstWindow  = 6
	SecondWindow = 22
)

// GuardsLandings reports whether such a run gets its hbrp even where no slot is idle.
func GuardsLandings(s ir.Settings) bool { return !s.UnsafeHints || s.Fetch }
