package isa

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
)

// A Quad is the 128 bits of a register. Word 0 is leftmost, and is the
// preferred slot of a 32-bit scalar.
type Quad [4]uint32

// Splat returns a Quad with w in every word.
func Splat(w uint32) Quad { return Quad{w, w, w, w} }

// QuadFromBytes returns the Quad that a load of b gives.
func QuadFromBytes(b [16]byte) Quad {
	be := binary.BigEndian
	return Quad{be.Uint32(b[0:]), be.Uint32(b[4:]), be.Uint32(b[8:]), be.Uint32(b[12:])}
}

// Bytes returns q as a store leaves it in memory.
func (q Quad) Bytes() (b [16]byte) {
	for i, w := range q {
		binary.BigEndian.PutUint32(b[4*i:], w)
	}
	return b
}

// String returns q as 32 hexadecimal digits.
func (q Quad) String() string {
	b := q.Bytes()
	return hex.EncodeToString(b[:])
}

// ParseQuad is the inverse of [Quad.String].
func ParseQuad(digits string) (Quad, error) {
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) != 16 {
		return Quad{}, fmt.Errorf("%q is not 32 hexadecimal digits", digits)
	}
	return QuadFromBytes([16]byte(b)), nil
}

// ParseShuffle returns the shufb control that pattern spells. Its 4, 8 or 16
// characters each give a word, a halfword or a byte of the result. Capitals from
// A pick elements of the first source and small letters those of the second;
// 0 gives bytes of 0x00, 1, X or x bytes of 0xff, and 8 bytes of 0x80.
func ParseShuffle(pattern string) (Quad, error) {
	chars := []rune(pattern)
	n := len(chars)
	if n != 4 && n != 8 && n != 16 {
		return Quad{}, fmt.Errorf("shuffle mask %q has %d characters, not 4, 8 or 16", pattern, n)
	}
	var control [16]byte
	width := 16 / n
	for i := range control {
		switch c := chars[i/width]; {
		case c == '0':
			control[i] = 0x80
		case c == '1' || c == 'X' || c == 'x':
			control[i] = 0xc0
		case c == '8':
			control[i] = 0xe0
		case 'A' <= c && c < 'A'+rune(n):
			control[i] = byte(int(c-'A')*width + i%width)
		case 'a' <= c && c < 'a'+rune(n):
			control[i] = byte(16 + int(c-'a')*width + i%width)
		default:
			return Quad{}, fmt.Errorf("shuffle mask %q has %q: use A-%c, a-%c, 0, 1, X or 8", pattern, c, 'A'+n-1, 'a'+n-1)
		}
	}
	return QuadFromBytes(control), nil
}
