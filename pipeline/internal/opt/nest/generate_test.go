package nest_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
)

// writer makes a random nest as a kernel of package corpus. It stores only to the buffer out
// and to the top of aux, which have a group each, so it keeps its promises. Its outer trips
// are independent, or only look so.
type writer struct {
	opttest.Script
	leave string // the label after the nest
}

func generate(seed uint64) corpus.Kernel {
	w := &writer{Script: opttest.Script{Rand: rand.New(rand.NewPCG(seed, 7))}}
	w.Line(".cfunc qword nest(qword* out, qword* in, qword* aux, int count)")
	w.Line(".reg v0, v1, v2, v3, total, mask, len, pitch, res, n, i, p, q, end, t, c, patience, rows, near; .memgroup src, tab, dst, sums")
	w.Line("ila t, 0x1000; a out, out, t") // a walk may step back
	w.Line("il32 mask, 0x3ff0; il32 res, 0x38000; il total, 0; lqd [tab] len, %d(aux)", 16*w.IntN(9))
	w.Line("lqd [tab] pitch, %d(aux); andi pitch, pitch, 0xf8", 16*w.IntN(40))
	for v := range 4 {
		w.Line("lqd [tab] v%d, %d(aux)", v, 16*v)
	}
	// A second pointer into out, which only a test for overlap can tell from the first.
	w.Line("avgb near, out, out; il t, %d; a near, near, t", w.pickInt(-32, 0, 48, 0x6000, 0x6000))
	w.leave = w.Label()
	outermost, deep := "outer", w.oneIn(4)
	if deep {
		outermost = "planes"
		w.Line("planes:")
		w.Line("%s", w.Pick("il rows, 1", "il rows, 2", "andi rows, v1, 1; ai rows, rows, 1", "andi rows, len, 1; ai rows, rows, 2"))
	}
	w.Line("outer:")
	w.Line("lqd [src] v0, 0(in); lqd [src] v1, 16(in); ai in, in, 32")
	if w.oneIn(8) {
		w.compute()
	} else {
		w.Line("il v2, %d; xor v3, v0, v1", w.IntN(9))
	}
	w.sometimes(8, "stqd [dst] v0, 0(out); ai out, out, 16", "stqd [sums] v1, 16(res)", "lqd [sums] v3, 0(res)", "lqd [sums] v3, -16(res)")
	w.sometimes(10, "lqd [dst] v3, 0(out)", "a v3, v3, total")
	for range w.pickInt(1, 1, 1, 1, 1, 2, 0) {
		switch w.IntN(8) {
		case 0:
			w.raggedRow()
		case 1:
			w.reduction()
		default:
			w.inner()
		}
	}
	w.after()
	if deep {
		w.Line("ai rows, rows, -1; brnz rows, outer")
		w.sometimes(2, "stqd [sums] total, 0(res)", "ai in, in, -32", "ai out, out, -16")
	}
	w.Line("ai count, count, -1; brnz count, %s\n%s:", outermost, w.leave)
	w.Line("xor @result, total, %s", w.Pick("in", "out", "res", "total"))
	w.Line(".endfunc")
	return corpus.Kernel{Name: "nest", Source: w.String()}
}

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func (w *writer) pickInt(choices ...int) int { return opttest.PickFrom(w.Rand, choices...) }

func (w *writer) sometimes(n int, choices ...string) {
	if w.oneIn(n) {
		w.Line("%s", w.Pick(choices...))
	}
}

func (w *writer) variable() string { return fmt.Sprint("v", w.IntN(4)) }

func (w *writer) compute() {
	for range 1 + w.IntN(3) {
		w.Line("%s %s, %s, %s", w.Pick("a", "xor", "mpyu", "fa", "rot", "rotqby", "sf"), w.variable(), w.variable(), w.variable())
	}
}

func (w *writer) inner() {
	top, done, skip := w.Label(), w.Label(), w.Label()
	least, impatient, testsFirst := w.pickInt(0, 1, 1, 3), w.oneIn(3), w.oneIn(6)
	switch w.IntN(6) {
	case 0:
		w.Line("il n, %d", 1+w.IntN(40))
	case 1:
		w.Line("mov n, count") // the same in no two runs, and with no bound in sight
	case 2:
		w.Line("rotmi n, pitch, -4; orx n, n; andi n, n, 15; rotqbyi n, n, 16; ai n, n, %d", least)
	default:
		w.Line("andi n, %s, %d; ai n, n, %d", w.Pick("len", "len", "v0", "v1"), w.pickInt(1, 3, 7, 15, 0x2c), least)
	}
	w.Line("mov q, out; mov p, %s", w.Pick("in", "in", "aux"))
	if impatient && w.oneIn(3) {
		w.Line("andi n, v0, 6") // zero stands for 2^32
	} else if least == 0 {
		w.Line(w.Pick("brz n, %s", "cgti c, n, 0; brz c, %s"), skip)
	}
	// An impatient loop leaves by its fourth trip, unless its count ends it by then.
	start, test := w.counter()
	test, most := test+", "+top, 4
	if testsFirst {
		start, test, most = "", "ai n, n, -1; br "+top, 3
	}
	w.Line("ai c, n, -1; clgti c, c, %d; andi patience, v1, 3; orc patience, patience, c", most-1)
	w.Line("%s\n%s:", start, top)
	if testsFirst {
		w.Line("brz n, %s", done)
	}
	if impatient {
		w.Line("ai v2, v2, 1; brz patience, %s; ai patience, patience, -1", done)
		test += fmt.Sprintf(" : $maxtrip<%d>", most)
	}
	w.body(done)
	step := w.pickInt(16, 16, 16, 16, 32, 8, 0, 64, 128, 208)
	w.Line("ai p, p, 16; ai q, q, %d", step)
	w.Line("%s", test)
	w.sometimes(4, "ai v2, v2, 1", "il v3, -1", "stqd [sums] v2, 32(res)", "stqd [sums] v0, 0(res); ai res, res, 16")
	w.Line("%s:\n%s:", done, skip)
	w.sometimes(3, "mov in, p", "ai in, in, 64")
	if step <= 32 && w.oneIn(2) { // a longer walk would leave the buffer
		w.Line("ai out, q, %d", w.pickInt(0, 0, -16, -16, 16))
	} else {
		w.Line("%s", w.Pick("ai out, out, 16", "ai out, out, 32", "ai out, out, 320", "ai out, out, 64", "a out, out, pitch", "a out, out, pitch"))
	}
}

// raggedRow makes a walk with gaps, which is often empty. The next starts about where its last
// store ended, and so behind its start if it was.
func (w *writer) raggedRow() {
	top, skip, step := w.Label(), w.Label(), w.pickInt(32, 48)
	w.Line("andi n, v0, %d; brz n, %s\n%s:", w.pickInt(2, 3), skip, top)
	w.Line("a v2, v2, v1; stqd [dst] v2, 0(out); ai out, out, %d; ai n, n, -1; brnz n, %s", step, top)
	w.Line("%s: ai out, out, %d", skip, w.pickInt(16, 16, 0, 32)-step)
}

// reduction makes a loop that only loads, from where earlier outer trips may have stored.
func (w *writer) reduction() {
	top := w.Label()
	w.Line("andi n, len, %d; ai n, n, 1; mov p, near\n%s:", w.pickInt(3, 63), top)
	w.Line("lqd [dst] t, 0(p); fma v2, t, v0, v2; xor v2, v2, t; ai p, p, 16; ai n, n, -1; brnz n, %s", top)
	w.Line("stqd [dst] v2, 0(out); ai out, out, 16; ai near, near, %d", w.pickInt(0, 16, 16, 48))
	w.sometimes(3, "lqd [dst] v3, 0(near)", "lqd [dst] v3, -16(out)")
}

// counter gives what starts a loop of n trips, and the branch that closes it.
func (w *writer) counter() (start, test string) {
	forms := [][2]string{
		{"", "ai n, n, -1; brnz n"},
		{"", "ai n, n, -1; brnz n"},
		{"", "ai n, n, -1; brhnz n"},
		{"", "ai n, n, -1; cgti c, n, 0; brnz c"},
		{"shli i, n, 4", "ai i, i, -16; brnz i"},
		{"mpyui i, n, 3", "ai i, i, -3; cgti c, i, 0; brnz c"},
		{"shli n, n, 2; il i, 1", "ai i, i, 4; cgt c, n, i; brnz c"},
		{"il i, 0", "ai i, i, 1; ceq c, i, n; brz c"},
		{"il i, 1", "ai i, i, 1; clgt c, i, n; brz c"},
		{"shli end, n, 4; a end, end, p", "ceq c, p, end; brz c"},
		{"shli end, n, 4; a end, end, p", "clgt c, end, p; brnz c"},
	}
	f := forms[w.IntN(len(forms))]
	return f[0], f[1]
}

func (w *writer) body(done string) {
	kinds := w.pickInt(6, 6, 12) // the first six have no branch
	for range 1 + w.IntN(4) {
		switch v := w.variable(); w.IntN(kinds) {
		case 0:
			w.Line("lqd [src] t, 0(p); a %s, %s, t", v, v)
		case 1:
			w.Line("lqd [dst] t, 0(near); ai near, near, 16; fm t, t, %s; stqd [dst] t, 0(q)", v)
		case 2:
			w.Line("and t, %s, mask; lqx [tab] %s, aux, t", w.variable(), v)
		case 3, 4:
			w.Line("stqd [dst] %s, %d(q)", v, w.pickInt(0, 0, 0, 16))
		case 5:
			w.Line("lqd [dst] t, %d(q); xor %s, %s, t; stqd [dst] %s, 0(q)", w.pickInt(0, 0, -16, 16), v, v, v)
		case 6:
			w.Line("andi c, %s, %d; %s c, %s", v, w.pickInt(1, 3, 7), w.Pick("brz", "brhz"), w.Pick(done, done, done, w.leave))
		case 7:
			on := w.Label()
			w.Line("andi c, %s, 3; brnz c, %s; %s; br %s\n%s:", v, on, w.Pick("mov v2, p", "ai v3, v1, 5", "lqd [src] v2, 32(p)", "stqd [sums] v3, 16(res)"), done, on)
		case 8:
			w.rarePath()
		default:
			w.compute()
		}
	}
}

// rarePath is long enough to keep its branch.
func (w *writer) rarePath() {
	join := w.Label()
	w.Line("andi c, %s, %d; brnz c, %s", w.variable(), w.pickInt(7, 15), join)
	for range 30 {
		w.compute()
	}
	w.sometimes(2, "stqd [sums] v1, 0(res); xori res, res, 16", "lqd [sums] v2, -16(res)", "dsync")
	w.Line("%s:", join)
}

func (w *writer) after() {
	w.Line("stqd [sums] %s, 0(res)", w.variable())
	if w.oneIn(5) {
		on := w.Label()
		w.Line("andi c, v0, 1; brz c, %s; ai res, res, 16\n%s:", on, on)
	} else {
		w.Line("ai res, res, %d", w.pickInt(16, 16, 32, 4))
	}
	w.Line("a total, total, %s; xor total, total, %s", w.variable(), w.Pick("v2", "v3", "v0"))
	for range w.pickInt(0, 0, 0, 0, 1, 2) {
		w.rarePath()
		w.sometimes(2, "stqd [dst] v0, 0(out); ai out, out, 16")
	}
	if w.oneIn(10) {
		w.Line("andi c, total, 31; brz c, %s", w.leave)
	}
}
