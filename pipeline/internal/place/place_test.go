package place_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/pipeline/internal/lir/lirtest"
	"github.com/spagen/spu/pipeline/internal/place"
)

// arranged lists the blocks in their final order. The tests tell them apart by their mnemonics.
func arranged(t *testing.T, body string) string {
	t.Helper()
	f := lirtest.Framed(t, "func f\nentry:\np = input $3\nq = input $4\n"+body)
	place.Arrange(f)
	assert.NoError(t, f.Verify())
	var blocks []string
	for _, b := range f.Order {
		blocks = append(blocks, lirtest.Ops(b))
	}
	return strings.Join(blocks, " | ")
}

func TestLikelyArmFallsThroughAndAColdOneGoesLast(t *testing.T) {
	const arms = `
left:
	wrch p, 22
	jump -> join
right:
	stqd p, q, 0
	jump -> join
join:
	dsync
	dsync
	return
`
	for likely, want := range map[string]string{
		"left":  "brz | wrch br | dsync dsync bi | stqd br",
		"right": "brz | stqd br | dsync dsync bi | wrch br",
	} {
		assert.Equal(t, want, arranged(t, "jump -> top\ntop: ; likely "+likely+"\nbrz p -> left, right"+arms))
	}
}

func TestArmTakesACopyOfAShortLatch(t *testing.T) {
	got := arranged(t, `jump -> top
top: ; loop
	n = phi q, m
	brz n -> left, right
right:
	stqd p, p, 0
	jump -> latch
left:
	wrch p, 22
	jump -> latch
latch:
	m = ai n, -1
	brnz m -> top, out
out:
	return
`)
	assert.Equal(t, "br | brz | stqd ai brnz | wrch br | ai brnz | bi", got)
}

func TestArmThatAFieldSeldomPicksGoesLast(t *testing.T) {
	for mask, want := range map[string]string{
		"1":  "andi brnz | wrch br | dsync dsync bi",
		"15": "andi brnz | dsync dsync bi | wrch br",
	} {
		assert.Equal(t, want, arranged(t, "c = andi p, "+mask+`
	brnz c -> join, arm
arm:
	wrch p, 22
	jump -> join
join:
	dsync
	dsync
	return
`))
	}
}
