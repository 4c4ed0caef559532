// Package constant knows the ways to put a quadword in a register.
package constant

import "github.com/spagen/spu/isa"

// Step is an instruction that reads no register, or an iohl of the step before.
type Step struct {
	Op  isa.Op
	Imm int32
}

// Recipe is a way to make a quadword: First, and then Second unless its Op is
// isa.Invalid. An lqr stands for a load from the constant pool.
type Recipe struct {
	First, Second Step
}

// Pooled loads any quadword from the constant pool.
var Pooled = Recipe{First: Step{Op: isa.LQR}}

// Insts is the number of instructions.
func (r Recipe) Insts() int {
	if r.Second.Op == isa.Invalid {
		return 1
	}
	return 2
}

// Bytes is the size of the instructions and of the pool's entry, if there is one.
func (r Recipe) Bytes() int {
	if r == Pooled {
		return 4 + 16
	}
	return 4 * r.Insts()
}

// Pipe is where the instructions issue.
func (r Recipe) Pipe() isa.Pipe { return r.First.Op.Pipe() }

// Cheapest is the smallest recipe for q, and among those the quickest.
func Cheapest(q isa.Quad) Recipe {
	if r, ok := Even(q); ok && r.Insts() == 1 {
		return r
	}
	if r := Odd(q); r != Pooled {
		return r
	}
	if r, ok := Even(q); ok {
		return r
	}
	return Pooled
}

// Even is the shortest recipe for the even pipe, which makes only quadwords of
// four equal words.
func Even(q isa.Quad) (r Recipe, ok bool) {
	w := q[0]
	high, low := int32(w>>16), int32(w&0xffff)
	switch {
	case q != isa.Splat(w):
		return r, false
	case isa.ImmS16.Range().Contains(int64(int32(w))):
		r.First = Step{isa.IL, int32(w)}
	case isa.ImmU18.Range().Contains(int64(w)):
		r.First = Step{isa.ILA, int32(w)}
	case high == low:
		r.First = Step{isa.ILH, low}
	case low == 0:
		r.First = Step{isa.ILHU, high}
	default:
		r = Recipe{Step{isa.ILHU, high}, Step{isa.IOHL, low}}
	}
	return r, true
}

// Odd is the smallest recipe for the odd pipe, always of one instruction.
func Odd(q isa.Quad) Recipe {
	var mask int32
	for _, b := range q.Bytes() {
		if b != 0 && b != 0xff {
			return Pooled
		}
		mask = mask<<1 | int32(b&1)
	}
	return Recipe{First: Step{isa.FSMBI, mask}}
}

// Insertion finds the cbd, chd, cwd or cdd that makes q from any address that is
// a multiple of 16, such as the stack pointer.
func Insertion(q isa.Quad) (s Step, ok bool) {
	want := q.Bytes()
	at := 0
	for at < len(want) && want[at] == byte(0x10+at) {
		at++
	}
	for i, op := range [...]isa.Op{isa.CBD, isa.CHD, isa.CWD, isa.CDD} {
		if size := 1 << i; at < len(want) && at%size == 0 && want == insertionControl(at, size) {
			return Step{op, int32(at)}, true
		}
	}
	return s, false
}

func insertionControl(at, size int) (control [16]byte) {
	for i := range control {
		control[i] = byte(0x10 + i)
	}
	preferred := max(4-size, 0)
	for i := range size {
		control[at+i] = byte(preferred + i)
	}
	return control
}
