package lz4

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// encode makes a block greedily, from the latest place where each four bytes stood.
func encode(text []byte) (block []byte) {
	extend := func(n int) {
		for n -= 15; n >= 0; n -= 255 {
			block = append(block, byte(min(n, 255)))
		}
	}
	start := func(literals []byte, match int) {
		block = append(block, byte(min(len(literals), 15)<<4|min(match, 15)))
		extend(len(literals))
		block = append(block, literals...)
	}
	latest, done := map[string]int{}, 0
	for at := 0; at+12 < len(text); {
		key := string(text[at : at+4])
		from, seen := latest[key]
		if latest[key] = at; !seen || at-from > 0xffff {
			at++
			continue
		}
		n := 4
		for at+n+5 < len(text) && text[from+n] == text[at+n] {
			n++
		}
		start(text[done:at], n-4)
		block = append(block, byte(at-from), byte((at-from)>>8))
		extend(n - 4)
		at, done = at+n, at+n
	}
	start(text[done:], 0)
	return block
}

// prose is made-up words, of which a few are common and most are rare.
func prose(r *rand.Rand, size int) (text []byte) {
	words := make([][]byte, 3000)
	for i := range words {
		for range 2 + r.IntN(8) {
			words[i] = append(words[i], byte('a'+r.IntN(26)))
		}
	}
	for rank := rand.NewZipf(r, 1.1, 2, uint64(len(words)-1)); len(text) < size; {
		text = append(append(text, words[rank.Uint64()]...), ' ')
	}
	return text[:size]
}

func roundTrip(t *testing.T, text []byte) (cycles float64) {
	t.Helper()
	block, got := encode(text), make([]byte, len(text)+16)
	size, result := Lz4Decode(t, got, append(block, make([]byte, 16)...), uint32(len(block)))
	require.Equal(t, text, got[:size])
	return float64(result.Cycles)
}

func TestLongRunsAndShortOffsets(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	noise := func(n int) (text []byte) {
		for range n {
			text = append(text, byte(r.Uint32()))
		}
		return text
	}
	for _, n := range []int{0, 1, 2, 3, 14, 15, 16, 17, 18, 19, 33, 269, 270, 274, 600} {
		roundTrip(t, append(bytes.Repeat(noise(n), 3), noise(13)...))
		roundTrip(t, append(bytes.Repeat(noise(n%20), 40), noise(n)...))
	}
}

func TestCyclesForText(t *testing.T) {
	text := prose(rand.New(rand.NewPCG(2, 2)), 32<<10)
	perByte := roundTrip(t, text) / float64(len(text))
	t.Logf("%.1f cycles a byte", perByte)
	assert.LessOrEqual(t, perByte, 9.0)
}
