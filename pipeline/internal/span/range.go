// Package span finds the range of word 0 of a value, which is all of a count or an
// address. It combines known bits, sums, and the tests that lead to a block.
package span

import "math/bits"

// words is how many values a word has.
const words = 1 << 32

// Range is the integers from Lo to Hi that are multiples of 1<<Zeros. A word is in it if it
// equals one of them modulo 2^32, so a range may pass through either kind of overflow.
type Range struct {
	Lo, Hi int64
	Zeros  int
}

// All holds every word.
func All() Range { return Range{Hi: words - 1} }

func exactly(n int64) Range { return Range{n, n, bits.TrailingZeros32(uint32(n))} }

// capped gives up the bounds of a range that goes all the way round.
func (r Range) capped() Range {
	if r.Hi-r.Lo >= words-1 {
		r.Lo, r.Hi = 0, words-1
	}
	return r.from(-words / 2)
}

// from renumbers r so that Lo is at least base, and less than base + 2^32.
func (r Range) from(base int64) Range {
	shift := (r.Lo - base) &^ (words - 1)
	return Range{r.Lo - shift, r.Hi - shift, r.Zeros}
}

// Numbers is r as signed or unsigned numbers: all of them, if r passes through overflow.
func (r Range) Numbers(signed bool) Range {
	base := int64(0)
	if signed {
		base = -words / 2
	}
	if r = r.from(base); r.Hi >= base+words {
		r.Lo, r.Hi = base, base+words-1
	}
	return r
}

func (r Range) plus(s Range) Range {
	return Range{r.Lo + s.Lo, r.Hi + s.Hi, min(r.Zeros, s.Zeros)}.capped()
}

func (r Range) times(k int32) Range {
	zeros := min(r.Zeros+bits.TrailingZeros32(uint32(k)), 32)
	if r.Hi-r.Lo >= words/max(int64(k), -int64(k), 1) {
		return Range{0, words - 1, zeros}
	}
	r = r.from(-words / 2)
	a, b := r.Lo*int64(k), r.Hi*int64(k)
	return Range{min(a, b), max(a, b), zeros}.capped()
}

func (r Range) union(s Range) Range {
	return Range{min(r.Lo, s.Lo), max(r.Hi, s.Hi), min(r.Zeros, s.Zeros)}.capped()
}

// within narrows r to what it shares with s. Where that is two pieces, it is the shorter
// of r and s.
func (r Range) within(s Range) Range {
	zeros := max(r.Zeros, s.Zeros)
	s = s.from(r.Lo - (s.Hi - s.Lo)) // the first turn of s that does not end before r
	switch {
	case s.Lo > r.Hi: // the code is never reached
	case s.Lo+words > r.Hi:
		r.Lo, r.Hi = max(r.Lo, s.Lo), min(r.Hi, s.Hi)
	case s.Hi-s.Lo < r.Hi-r.Lo:
		r = s
	}
	unit := int64(1) << zeros
	if lo, hi := (r.Lo+unit-1)&-unit, r.Hi&-unit; lo <= hi {
		r.Lo, r.Hi = lo, hi
	}
	return Range{r.Lo, r.Hi, zeros}.capped()
}

// outside is the words that are not in r.
func (r Range) outside() Range { return Range{Lo: r.Hi + 1, Hi: max(r.Lo+words-1, r.Hi+1)} }

// excludes reports whether no word is in both ranges.
func (r Range) excludes(s Range) bool { return s.from(r.Lo-(s.Hi-s.Lo)).Lo > r.Hi }
