package check

// A sum is a list of multiples of atoms, the youngest first, so that adding a new
// atom to a long sum takes one node. Arithmetic wraps at 32 bits.

// A sum that is too long becomes one atom, which bounds the cost of an addition. The
// compiler rearranges the sums of addresses and counters, so those get ample room.
// It leaves the others as they are.
const (
	maxLength     = 60
	maxDataLength = 1
)

const minusOne = ^uint32(0)

// split takes a sum apart. The empty sum has the atom unknown, the least of all.
func (t *terms) split(sum id) (scale uint32, atom, rest id) {
	switch n := t.node(sum); {
	case sum == nothing:
		return 0, unknown, nothing
	case n.kind == series:
		return n.imm, n.args[0].sum, n.args[1].sum
	}
	return 1, sum, nothing
}

func (t *terms) prepend(scale uint32, atom, rest id) id {
	switch {
	case scale == 0:
		return rest
	case scale == 1 && rest == nothing:
		return atom
	}
	length := min(t.node(rest).length, maxLength) + 1
	return t.atom(&node{kind: series, length: length, imm: scale, args: [4]word{{sum: atom}, {sum: rest}}}, 0).sum
}

func (t *terms) merge(x, y id, scale uint32) id {
	switch {
	case y == nothing:
		return x
	case x == nothing && scale == 1:
		return y
	case x == y && scale == minusOne:
		return nothing
	}
	xScale, xAtom, xRest := t.split(x)
	yScale, yAtom, yRest := t.split(y)
	switch {
	case xAtom > yAtom:
		return t.prepend(xScale, xAtom, t.merge(xRest, y, scale))
	case xAtom < yAtom:
		return t.prepend(yScale*scale, yAtom, t.merge(x, yRest, scale))
	}
	return t.prepend(xScale+yScale*scale, xAtom, t.merge(xRest, yRest, scale))
}

// addScaled is x + scale*y.
func (t *terms) addScaled(x, y word, scale uint32) word {
	if !x.known() || !y.known() {
		return word{}
	}
	return word{t.merge(x.sum, y.sum, scale), x.k + scale*y.k}
}

func (t *terms) add(x, y word) word              { return t.addScaled(x, y, 1) }
func (t *terms) sub(x, y word) word              { return t.addScaled(x, y, minusOne) }
func (t *terms) scale(x word, scale uint32) word { return t.addScaled(zero, x, scale) }

// short is x, as a single atom if its sum is too long.
func (t *terms) short(x word, isData bool) word {
	if n := t.node(x.sum).length; n <= maxDataLength || !isData && (n <= maxLength || t.neverCuts) {
		return x
	}
	t.hasCut = t.hasCut || !isData
	return t.atom(&node{kind: opaque, args: [4]word{{sum: x.sum}}}, 1).plus(x.k)
}

// lowBits is a word with the same low four bits as x: its place in a quadword.
func (t *terms) lowBits(x word) word {
	if x.sum <= nothing {
		return x.withConstant(x.k % 16)
	}
	scale, atom, rest := t.split(x.sum)
	return word{t.prepend(scale%16, atom, t.lowBits(word{sum: rest}).sum), x.k % 16}
}

// times is the product of the variable n and x.
func (t *terms) times(n, x word) word {
	total := t.scale(n, x.k)
	for sum := x.sum; sum != nothing; {
		scale, atom, rest := t.split(sum)
		total, sum = t.addScaled(total, t.atom(&node{kind: product, args: [4]word{n, {sum: atom}}}, 2), scale), rest
	}
	return total
}

// ratio finds n and gap such that x is n*y + gap, for a y that is no constant.
func (t *terms) ratio(x, y word) (n, gap int32, ok bool) {
	if x.sum <= nothing || y.sum <= nothing {
		return 0, 0, false
	}
	xScale, _, _ := t.split(x.sum)
	yScale, _, _ := t.split(y.sum)
	n = int32(xScale) / int32(yScale)
	rest := t.addScaled(x, y, uint32(-n))
	return n, int32(rest.k), rest.isConstant()
}
