package irtext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/internal/irtext"
)

const everything = `func f  ; level 3, stack 32, global groups
b1:
	v1 = input $3  ; p
	v2 = const 000000010000000200000003fffffffc
	v3 = stackarray 16
	v4 = ilhu table+16@h
	jump -> b2
b2: <- b2, b1  ; top, loop, min 2, usual 3, max 8, likely b3, chance 0.75
	v6 = phi v8, v1
	v7 = lqd v6, -16  ; t, group a, group b, is polled
	v8 = ai v6, 16  ; in $9
	stqx v7, v3, v4  ; group a
	brhnz v7 -> b2, b3
b3: <- b2
	v11 = call.brsl $3=v8, $4=v2, callee
	v12 = result v11, $3
	v13 = call.bisl $3=v12, v8
	return $3=v12
`

func TestWhatIsPrintedIsRead(t *testing.T) {
	f, err := irtext.Parse(strings.ReplaceAll(everything, "\n", "\r\n"))
	require.NoError(t, err)
	assert.Equal(t, everything, f.String())
}

func TestMistakesGiveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"x = input $3":                       "line 2: a value must stand in a block",
		"a:\nx = frob\nreturn":               `line 3: there is no instruction "frob"`,
		"a:\nx = ai y, 1\nreturn":            "line 3: there is no value y",
		"a:\njump -> b":                      "line 3: there is no block b",
		"a:\nx = input $200\nreturn":         "line 3: there is no register $200",
		"a:\nx = undef\nx = undef\nreturn":   "line 4: x is defined twice",
		"a: ; min 3\nreturn":                 `line 2: this block can have no note "min 3"`,
		"a:\nx = undef\ny = fa x\nreturn":    "it takes 2 arguments",
		"a:\nx = ai y, 1\ny = undef\nreturn": "does not dominate",
	} {
		_, err := irtext.Parse("func f\n" + text)
		assert.ErrorContains(t, err, want)
	}
}
