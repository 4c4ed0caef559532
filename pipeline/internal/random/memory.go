package random

import (
	"fmt"

	"github.com/spagen/spu/isa"
)

// pointer is one that the scope may use for a buffer.
func (w *writer) pointer(buffer, n int) string {
	if w.uses[buffer] == onePointer {
		n = 0
	}
	return fmt.Sprint(pick(n, "p", "p", "q"), buffer)
}

func (w *writer) access(isStore bool, n [8]int) {
	buffer := n[0] % buffers
	use := w.uses[buffer]
	var groups []string
	switch {
	case use == readOnly:
		isStore = false
	case use == onePointer:
	case use == oneStore:
		if w.stored[buffer] {
			return
		}
		w.stored[buffer], isStore, n[5] = true, true, n[5]%2
	case !isStore && n[1]%8 == 0:
		groups = []string{w.group[buffer], w.group[(buffer+1)%buffers]}
	default:
		groups = []string{w.group[buffer]}
	}
	if w.unpromised {
		groups = nil
	}
	ops, args := [2]isa.Op{isa.LQD, isa.STQD}, []string{w.pointer(buffer, n[2])}
	if use == onePointer {
		args[0] = w.respell(args[0], n[2])
	}
	offset := 16 * pick(n[3], 0, 0, 1, -1, int32(n[4]%9-4), int32(n[4]%9-4), int32(n[4]%9-4), int32(n[4]%5-2)*255)
	if use != onePointer && n[5]%5 == 0 {
		ops, args, offset = [2]isa.Op{isa.LQX, isa.STQX}, append(args, w.index(n[6])), 0
	}
	if use == onePointer && n[5]%4 == 0 {
		ops, args, offset = [2]isa.Op{isa.LQX, isa.STQX}, append(args, pick(n[6], "ring", "ring", "stride")), 0
	}
	if ops[0] == isa.LQD && use != readOnly && use != oneStore && n[6]%8 == 0 {
		// A scalar goes into its quadword.
		w.inst(isa.LQD, offset, "u", args, groups[:min(1, len(groups))]...)
		w.inst(pick(n[6]/8, isa.CWD, isa.CBD, isa.CHD, isa.CDD), 0, "t", args)
		w.inst(isa.SHUFB, 0, "u", []string{w.operand(n[7]), "u", "t"})
		w.inst(isa.STQD, offset, "", []string{"u", args[0]}, groups[:min(1, len(groups))]...)
	} else if isStore {
		w.inst(ops[1], offset, "", append([]string{w.operand(n[7])}, args...), groups...)
	} else {
		w.inst(ops[0], offset, w.value(n[7]), args, groups...)
	}
}

// respell now and then gives a variable that is the pointer in another form.
func (w *writer) respell(pointer string, n int) string {
	switch n % 16 {
	case 0:
		w.inst(pick(n/16, isa.ORI, isa.XORI, isa.ROTQBYI), 0, "near", []string{pointer})
	case 1:
		w.inst(isa.ANDI, pick[int32](n/16, -16, -16, -32), "near", []string{pointer})
	case 2:
		w.constant("near", isa.Splat(1))
		w.inst(isa.MPYA, 0, "near", []string{"ring", "near", pointer})
	default:
		return pointer
	}
	return "near"
}

// index is a variable that holds a few hundred at most.
func (w *writer) index(n int) string {
	counter := fmt.Sprint("i", max(0, w.depth-1))
	switch n % 4 {
	case 0:
		return pick(n/4, "stride", counter)
	case 1:
		w.inst(isa.SHLI, 2, "t", []string{counter})
	default:
		w.inst(isa.ANDI, pick[int32](n/4, 0x30, 0x7f, 0x30, 0x7f, symbolic), "t", []string{w.value(n / 8)})
	}
	return "t"
}

// mayTravel reports whether a pointer has room for a step each time that this runs.
func (w *writer) mayTravel(pointer string, step int) bool {
	total := w.travel[pointer] + max(step, -step)*w.runs
	if total <= maxTravel {
		w.travel[pointer] = total
	}
	return total <= maxTravel
}

func (w *writer) bump(n [8]int) {
	buffer := n[0] % buffers
	p, steady := w.pointer(buffer, n[1]), w.uses[buffer] == onePointer
	step := pick(n[2], 16, 16, 16, 16, 16, 32, 32, 64, 48, -16, -32, 4, 1, 12, 20, -8)
	switch {
	case steady && w.conditional && !w.innermost:
	case n[3]%8 == 2:
		// No number of these steps in a trip makes whole quadwords.
		w.inst(isa.AI, 1, "ring", []string{"ring"})
		w.inst(isa.ANDI, pick[int32](n[4], 31, 63), "ring", []string{"ring"})
	case n[3]%8 == 0 && w.mayTravel(p, maxStride):
		w.inst(isa.A, 0, p, []string{p, "stride"})
	case !w.mayTravel(p, step):
	case n[3]%16 == 3: // it stops at a limit
		last := fmt.Sprint("last", buffer)
		w.inst(isa.AI, int32(step), p, []string{p})
		w.inst(isa.CLGT, 0, "t", []string{p, last})
		w.inst(isa.SELB, 0, p, []string{p, last, "t"})
	case n[3]%16 == 4 && p != w.walked: // a cursor, which data moves
		w.inst(isa.ANDI, 1, "near", []string{w.value(n[4])})
		w.constant("t", isa.Splat(uint32(step)))
		w.inst(isa.MPYA, 0, p, []string{"near", "t", p})
	case n[3]%8 == 1:
		w.constant("t", isa.Quad{uint32(step), 3, 2, 1})
		w.inst(isa.A, 0, p, []string{p, "t"})
	default:
		w.inst(isa.AI, int32(step), p, []string{p})
	}
}

// wait asks the other processor, and waits for its reply in one of the usual ways. How
// long that takes leaves no trace.
func (w *writer) wait(n [8]int) {
	reply := w.value(n[0])
	read := func(at int32, to string) { w.inst(isa.LQD, at, to, []string{"results"}, "mail") }
	readFlag := func() { read(flagAt, "u") }
	if n[5]%4 == 0 { // in a slot that it moves on from only when that is full
		w.move("near", "results")
		readFlag = func() { w.inst(isa.LQD, flagAt, "u", []string{"near"}, "mail") }
	}
	test := func() condition {
		if readFlag(); n[1]%2 == 0 {
			read(replyAt, reply)
		}
		w.inst(isa.CEQ, 0, "u", []string{"u", "asked"})
		return condition{isa.BRZ, "u", pick(n[2], unsaid, unsaid, likely, unlikely)}
	}
	w.inst(isa.AI, 1, "asked", []string{"asked"})
	w.inst(isa.STQD, requestAt, "", []string{"asked", "results"}, "mail")
	switch options := (loopOptions{unroll: pick(n[3], 0, 0, 0, 2)}); n[4] % 3 {
	case 0:
		w.doWhile(options, test)
	case 1:
		w.while(options, test, func() {})
	default:
		w.constant("t", isa.Quad{})
		w.doWhile(options, func() condition {
			w.choose(test(), false, func() {}, func() {
				if w.constant("t", isa.Splat(1)); n[5]%4 == 0 {
					w.inst(isa.AI, 16, "near", []string{"near"})
				}
			})
			return condition{op: isa.BRZ, value: "t"}
		})
	}
	if n[1]%2 != 0 {
		read(replyAt, reply)
	}
}
