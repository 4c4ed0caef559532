package lanes

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
)

// ParsePattern gives the shufb control that a pattern of the builder spells. The text
// front end reads x and 1 as bytes of 0xff, as SPA does. Here they are refused, since
// whoever writes "xxxx" or "ABC1" in Go means the first lane or the number one.
func ParsePattern(pattern string) (isa.Quad, error) {
	control, err := isa.ParseShuffle(pattern)
	n := len([]rune(pattern))
	if n != 4 && n != 8 && n != 16 {
		return control, err
	}
	for _, c := range pattern {
		if !strings.ContainsRune("0X8", c) && (c < 'A' || c >= 'A'+rune(n)) && (c < 'a' || c >= 'a'+rune(n)) {
			return control, fmt.Errorf("pattern %q has %q: use A-%c or a-%c for a lane, and 0, X or 8 for bytes of 0x00, 0xff or 0x80",
				pattern, c, 'A'+n-1, 'a'+n-1)
		}
	}
	return control, err
}
