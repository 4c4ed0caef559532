package vec_test

import (
	"cmp"
	"math"

	"github.com/spagen/spu/isa"
)

// reference runs a program one element at a time: integers by Go's arithmetic, and
// floats by the SPU's. An integer is kept with its sign extended.
type reference struct {
	*program
	memory  []byte
	bases   []int
	scalars [kinds]int32
	m       int
	dry     bool // it takes every arm and every computed index, to find what the loop can reach

	i, j    int
	values  []int32
	results []int32
	stored  map[int]bool // by quadword
	reach   []span       // of each array, in bytes
}

type span struct{ from, to int }

func wrap(k kind, bits uint32) int32 {
	return [...]int32{int32(bits), int32(bits), int32(int16(bits)), int32(uint8(bits)), int32(bits), int32(uint16(bits)), int32(int8(bits))}[k]
}

// number is the integer that some bits stand for.
func number(k kind, bits int32) int64 {
	if k == u32 {
		return int64(uint32(bits))
	}
	return int64(bits)
}

func spu(op isa.Op, args ...int32) int32 {
	var quads [3]isa.Quad
	for i, a := range args {
		quads[i][0] = uint32(a)
	}
	return int32(isa.Eval(op, 0, quads[:len(args)], nil)[0])
}

func (r *reference) run(n int) {
	r.stored, r.reach = map[int]bool{}, make([]span, len(r.arrays))
	for _, t := range r.totals {
		r.results = append(r.results, r.scalars[t.kind])
	}
	for r.i = 0; r.i < n; r.i++ {
		r.values = r.values[:0]
		for _, k := range r.vars {
			r.values = append(r.values, r.scalars[k])
		}
		r.statements(r.body)
	}
}

func (r *reference) statements(body []statement) {
	for _, s := range body {
		switch s.op {
		case "if":
			holds := r.eval(s.value) != 0
			if holds || r.dry {
				r.statements(s.body)
			}
			if !holds || r.dry {
				r.statements(s.otherwise)
			}
		case "store", "scatter":
			if s.index != nil {
				s.at = r.computed(s.target, s.index)
			}
			value, at := r.eval(s.value), r.address(s.target, s.at)
			for b := r.arrays[s.target].kind.size() - 1; b >= 0; b-- {
				r.memory[at+b], value = byte(value), value>>8
			}
			r.stored[at&^15] = true
		case "set":
			r.values[s.target] = r.eval(s.value)
		case "reduce":
			t := r.totals[s.target]
			op := [...]string{"add", "min", "max", "and", "or", "xor"}[t.by]
			r.results[s.target] = operate(&expr{op: op, kind: t.kind}, [3]int32{r.results[s.target], r.eval(s.value)})
		default:
			trips := s.target
			if trips < 0 {
				trips = r.m
			}
			for r.j = 0; r.j < trips; r.j++ {
				r.statements(s.body)
			}
		}
	}
}

func (r *reference) index(x index) int { return x.i*r.i + x.j*r.j + x.c }

func (r *reference) computed(a int, e *expr) index {
	if r.dry {
		r.address(a, index{})
		r.address(a, index{c: lastComputed})
	}
	return index{c: int(r.eval(e))}
}

func (r *reference) address(a int, x index) int {
	size := r.arrays[a].kind.size()
	at, reach := r.bases[a]+size*r.index(x), &r.reach[a]
	*reach = span{min(at, cmp.Or(reach.from, at)), max(at+size, reach.to)}
	return at
}

func read(memory []byte, k kind) int32 {
	var bits uint32
	for _, b := range memory[:k.size()] {
		bits = bits<<8 | uint32(b)
	}
	return wrap(k, bits)
}

func (r *reference) eval(e *expr) int32 {
	switch e.op {
	case "load":
		return read(r.memory[r.address(e.n, e.at):], e.kind)
	case "gather":
		return read(r.memory[r.address(e.n, r.computed(e.n, e.args[0])):], e.kind)
	case "var":
		return r.values[e.n]
	case "scalar":
		return r.scalars[e.kind]
	case "index":
		return int32(r.index(e.at))
	case "const":
		if e.kind == f32 {
			return int32(math.Float32bits(float32(e.c)))
		}
		return int32(int64(e.c))
	}
	var args [3]int32
	for i, a := range e.args {
		args[i] = r.eval(a)
	}
	return operate(e, args)
}

func operate(e *expr, args [3]int32) int32 {
	a, b, c := args[0], args[1], args[2]
	order := cmp.Compare(number(e.kind, a), number(e.kind, b))
	if e.kind == f32 {
		order = int(spu(isa.FCGT, b, a) - spu(isa.FCGT, a, b))
		if result, isFloat := floatOperation(e.op, a, b, c); isFloat {
			return result
		}
	}
	choose := func(holds bool, yes, no int32) int32 {
		if holds {
			return yes
		}
		return no
	}
	var result int32
	switch e.op {
	case "convert":
		switch from := e.args[0].kind; {
		case from == f32 && e.kind == u32:
			a = spu(isa.CFLTU, a)
		case from == u32 && e.kind == f32:
			a = spu(isa.CUFLT, a)
		case from == f32 && e.kind != f32:
			a = spu(isa.CFLTS, a)
		case from != f32 && e.kind == f32:
			a = spu(isa.CSFLT, a)
		}
		result = a
	case "add":
		result = a + b
	case "sub":
		result = a - b
	case "mul", "muladd":
		result = a*b + c
	case "div":
		result = int32(number(e.kind, a) / int64(e.n))
	case "neg":
		result = -a
	case "abs":
		result = choose(number(e.kind, a) < 0, -a, a)
	case "min":
		result = choose(order > 0, b, a)
	case "max":
		result = choose(order > 0, a, b)
	case "and", "both":
		result = a & b
	case "or", "either":
		result = a | b
	case "unless":
		result = a &^ b
	case "xor":
		result = a ^ b
	case "map":
		result = a &^ b
	case "not":
		result = ^a
	case "shl":
		result = a << e.n
	case "shr":
		result = int32(number(e.kind, a) >> e.n)
	case "select":
		result = choose(c != 0, a, b)
	case "eq", "ne":
		result = choose((order == 0) == (e.op == "eq"), 1, 0)
	case "lt", "ge":
		result = choose((order < 0) == (e.op == "lt"), 1, 0)
	case "gt", "le":
		result = choose((order > 0) == (e.op == "gt"), 1, 0)
	}
	return wrap(e.kind, uint32(result))
}

func floatOperation(op string, a, b, c int32) (result int32, ok bool) {
	switch op {
	case "add":
		return spu(isa.FA, a, b), true
	case "sub":
		return spu(isa.FS, a, b), true
	case "mul":
		return spu(isa.FM, a, b), true
	case "muladd":
		return spu(isa.FMA, a, b, c), true
	case "neg":
		return a ^ math.MinInt32, true
	case "abs":
		return a & math.MaxInt32, true
	}
	return 0, false
}
