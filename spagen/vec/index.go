package vec

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/spagen"
)

// Index is a*i + b*j + c, where i counts the trips of [For], j counts those of an
// inner loop, and a, b and c are known while generating.
type Index struct {
	block   *block
	i, j, c int
}

// Plus is x + n.
func (x Index) Plus(n int) Index {
	x.c += n
	return x
}

// Times is x * n.
func (x Index) Times(n int) Index { return Index{x.block, x.i * n, x.j * n, x.c * n} }

// Add is x + y.
func (x Index) Add(y Index) Index {
	return Index{deeper(x.block, y.block), x.i + y.i, x.j + y.j, x.c + y.c}
}

// Expr is the index as a number to compute with.
func (x Index) Expr() Expr[spagen.I32] {
	sum := constant(i32, i32.bitsOf(float64(x.c)))
	add := func(b *block, factor int) {
		trip := &node{op: opTrip, kind: i32, block: b}
		if factor != 1 {
			trip = apply(opMul, trip, constant(i32, i32.bitsOf(float64(factor))))
		}
		sum = apply(opAdd, trip, sum)
	}
	if x.i != 0 {
		add(x.block.loop.outer, x.i)
	}
	if x.j != 0 {
		add(x.block, x.j)
	}
	return Expr[spagen.I32]{sum}
}

// String spells the index as in 3*i + j - 1.
func (x Index) String() string {
	var terms []string
	for _, t := range []struct {
		factor int
		name   string
	}{{x.i, "*i"}, {x.j, "*j"}, {x.c, ""}} {
		if t.factor != 0 {
			terms = append(terms, fmt.Sprint(t.factor, t.name))
		}
	}
	if len(terms) == 0 {
		return "0"
	}
	return strings.NewReplacer(" + -1*", " - ", " + -", " - ", " + 1*", " + ", " 1*", " ", " -1*", " -").Replace(" " + strings.Join(terms, " + "))[1:]
}
