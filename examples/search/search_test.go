package search

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryPosition(t *testing.T) {
	const size = 10 * 16
	for at := range size {
		text := bytes.Repeat([]byte{'a'}, size)
		text[at], text[size-1] = 0, 0

		length, _ := StringLength(t, text)
		assert.EqualValues(t, at, length)
		for _, vectors := range []int{0, at / 16, at/16 + 1, size / 16} {
			index, _ := IndexByte(t, text, int32(vectors), 0)
			assert.EqualValues(t, bytes.IndexByte(text[:16*vectors], 0), index, "in %d vectors", vectors)
		}
	}
}
