package polling_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/internal/polling"
	"github.com/spagen/spu/spagen/spa"
)

// mayWait reports whether a loop counts as waiting, if its exit depends on what p and q point to.
func mayWait(t *testing.T, before, steps string) bool {
	source := ".cfunc void f(qword* p, qword* q, qword* end)\n.reg x, y, c, t, u\n" + before +
		"loop: lqd x, 0(p); lqd y, 0(q); cgt c, x, y\n" + steps + "\na x, x, y; brnz x, loop\n.endfunc\n"
	unit, diagnostics := spa.Parse("k.spa", []byte(source), spa.Options{})
	require.NoError(t, diagnostics.Err())
	f := unit.Module.Funcs[0]
	return len(polling.Mark(f, f.Loops())) > 0
}

func TestALoopMayWaitIfAllItsCursorsCanStandStill(t *testing.T) {
	const next = "ai t, p, 16; ai u, q, 16; "
	for steps, want := range map[string]bool{
		next + "mov p, t; mov q, u":                                       false,
		next + "brz c, stay; mov p, t; mov q, u; stay:":                   true,
		next + "brz c, stay; mov p, t; mov q, u; stay: andi p, p, -257":   true,
		next + "brz c, other; mov p, t; br on; other: mov q, u; on:":      false,
		next + "selb p, p, t, c; selb q, q, u, c":                         true,
		next + "selb p, p, t, c; selb q, q, u, c; selb p, p, end, y":      true,
		next + "selb p, p, t, c; selb q, u, q, c":                         false,
		next + "fsm end, c; selb p, p, t, end; fsm t, c; selb q, u, q, t": false,
	} {
		assert.Equal(t, want, mayWait(t, "", steps), steps)
	}
}

func TestManyCursorsDoNotMultiply(t *testing.T) {
	var before, steps strings.Builder
	for i := range 60 {
		fmt.Fprintf(&before, ".reg r%d\nai r%[1]d, p, %[1]d\n", i)
		fmt.Fprintf(&steps, "lqd u, 0(r%d); a y, y, u; ai t, r%[1]d, 16; selb r%[1]d, r%[1]d, t, u\n", i)
	}
	assert.False(t, mayWait(t, before.String(), steps.String()+"ai p, p, 16; ai q, q, 16"))
}
