package vec

import "github.com/spagen/spu/spagen"

// Lanes is an [Element] whose vector is V. Go infers V.
type Lanes[V spagen.Vector] interface {
	Element
	Splat() V
}

// VectorOf is a vector whose lanes are T. Go infers T.
type VectorOf[T Element] interface {
	spagen.Vector
	Lane(int) T
}

// Map puts x through a function of the builder's vectors, as in Map(vmath.Sin, x).
//
// The function must compute each lane from that lane alone, and use none of the builder's
// loads, stores, branches or variables. Its result has lanes of the same size as x. It runs
// after the loop's body has, once for each vector that is needed.
func Map[T Lanes[V], V spagen.Vector, W VectorOf[R], R Element](f func(V) W, x Expr[T]) Expr[R] {
	return call[R](f != nil, func(args []spagen.Quad) spagen.Value { return f(spagen.As[V](args[0])) }, x.node())
}

// Map2 is [Map] for two arguments, as in Map2(vmath.Div, a, b).
func Map2[T Lanes[V], U Lanes[X], V, X spagen.Vector, W VectorOf[R], R Element](f func(V, X) W, x Expr[T], y Expr[U]) Expr[R] {
	return call[R](f != nil, func(args []spagen.Quad) spagen.Value {
		return f(spagen.As[V](args[0]), spagen.As[X](args[1]))
	}, x.node(), y.node())
}

// MapN is [Map] for any number of arguments of one type. For several results, call it for
// each: from level 2, the compiler does the work that they share only once.
func MapN[T Lanes[V], V spagen.Vector, W VectorOf[R], R Element](f func([]V) W, xs ...Expr[T]) Expr[R] {
	var nodes []*node
	for _, x := range xs {
		nodes = append(nodes, x.node())
	}
	return call[R](f != nil, func(args []spagen.Quad) spagen.Value {
		vectors := make([]V, len(args))
		for i, a := range args {
			vectors[i] = spagen.As[V](a)
		}
		return f(vectors)
	}, nodes...)
}

// function is what a node of opCall does. Each call of Map has its own.
type function struct {
	run func(args []spagen.Quad) spagen.Value
}

func call[R Element](given bool, run func([]spagen.Quad) spagen.Value, args ...*node) Expr[R] {
	k := kindOf[R]()
	if len(args) == 0 {
		return Expr[R]{mistaken(k, "MapN needs an argument")}
	}
	if !given {
		args = append(args, mistaken(k, "the function is nil"))
	}
	for _, a := range args {
		if a.kind.size() != k.size() {
			args = append(args, mistaken(k, "a function cannot make %s from %s, whose lanes have another size: use Convert", k, a.kind))
			break
		}
	}
	n := apply(opCall, args...).as(k)
	n.function = &function{run}
	return Expr[R]{n}
}

// compute emits a node's operation on vectors.
func (n *node) compute(args []spagen.Quad) (result spagen.Quad) {
	if n.op != opCall {
		return n.kind.compute(n.op, n.imm, args...)
	}
	args[0].Func().Pure("a function for vec.Map cannot use the builder's loads, stores, branches, loops or variables: "+
		"for a table, use vec.Gather", func() { result = n.function.run(args).Quad() })
	return result
}
