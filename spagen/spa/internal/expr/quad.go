package expr

import (
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

const quadDigits = 32

// Quad returns the value of a shuffle mask or of a hexadecimal number of up to 128 bits.
func Quad(t token.Token) (isa.Quad, error) {
	if t.Kind == token.String {
		q, err := isa.ParseShuffle(t.Unquoted())
		return q, t.Wrap(err)
	}
	digits := strings.TrimRight(strings.ReplaceAll(t.Text[2:], "_", ""), "uUlL")
	if len(digits) > quadDigits {
		return isa.Quad{}, t.Errorf("this number has %d digits, and a quadword has %d", len(digits), quadDigits)
	}
	q, err := isa.ParseQuad(strings.Repeat("0", quadDigits-len(digits)) + digits)
	if err != nil || digits == "" {
		return q, t.Errorf("'%s' is not a number", t.Text)
	}
	return q, nil
}
