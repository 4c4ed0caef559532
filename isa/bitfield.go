package isa

import "math/bits"

// A bitField is the bits of a word that hold a number: one run, or for a hint
// two, of which the lower holds the number's low bits.
type bitField struct {
	mask    uint32
	dropped uint8 // low bits of the number that are not stored
}

// runs splits the mask into its lowest run of ones and the rest.
func (f bitField) runs() (low, high uint32) {
	high = f.mask & (f.mask + f.mask&-f.mask)
	return f.mask ^ high, high
}

func (f bitField) place(v int32) uint32 {
	low, high := f.runs()
	n := uint32(v >> f.dropped)
	return n<<bits.TrailingZeros32(low)&low | n>>bits.OnesCount32(low)<<bits.TrailingZeros32(high)&high
}

func (f bitField) extract(word uint32, signed bool) int32 {
	low, high := f.runs()
	v := int32(word&low>>bits.TrailingZeros32(low) | word&high>>bits.TrailingZeros32(high)<<bits.OnesCount32(low))
	if signed {
		spare := 32 - bits.OnesCount32(f.mask)
		v = v << spare >> spare
	}
	return v << f.dropped
}
