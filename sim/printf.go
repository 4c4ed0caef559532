package sim

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
)

// maxWidth is that of a printf field.
const maxWidth = 4096

// printf serves spu_printf, whose arguments lie at addr, a quadword each. The reply
// is a status and a length.
func (m *Machine) printf(addr uint32) {
	next := func() isa.Bits {
		addr += 16
		return m.quadword(addr - 16)
	}
	var text []byte
	for format := m.cString(next().Word()); format != ""; {
		before, after, found := strings.Cut(format, "%")
		text, format = append(text, before...), after
		end := strings.IndexFunc(format, func(r rune) bool { return !strings.ContainsRune("-+ #.*0123456789hlLjzt", r) })
		if found && end >= 0 {
			text, format = append(text, m.convert(format[:end], format[end], next)...), format[end+1:]
		}
	}
	var status uint32
	if m.config.Stdout != nil {
		_, err := m.config.Stdout.Write(text)
		status = oneIf(err != nil)
	}
	m.answer(status, uint32(len(text)))
}

func (m *Machine) cString(addr uint32) string {
	text, _, _ := bytes.Cut(m.local[addr%isa.LocalStoreSize:], []byte{0})
	return string(text)
}

// convert formats one of C's conversions, given as what stands between the % and the verb.
func (m *Machine) convert(spec string, verb byte, next func() isa.Bits) string {
	if verb == '%' {
		return "%"
	}
	layout := strings.TrimRight(spec, "hlLjzt")
	length := spec[len(layout):]
	for strings.Contains(layout, "*") {
		layout = strings.Replace(layout, "*", strconv.Itoa(int(min(max(int32(next().Word()), -maxWidth), maxWidth))), 1)
	}
	layout, arg := "%"+layout, next()
	signed, unsigned := integerArgument(arg, length)
	switch verb {
	case 'd', 'i':
		return fmt.Sprintf(layout+"d", signed)
	case 'u':
		return fmt.Sprintf(layout+"d", unsigned)
	case 'x', 'X', 'o':
		return fmt.Sprintf(layout+string(verb), unsigned)
	case 'p':
		return fmt.Sprintf(layout+"s", fmt.Sprintf("%#x", unsigned))
	case 'c':
		return fmt.Sprintf(layout+"s", []byte{byte(unsigned)})
	case 's':
		return fmt.Sprintf(layout+"s", m.cString(arg.Word()))
	case 'e', 'E', 'f', 'F', 'g', 'G':
		return formatDouble(layout, verb, math.Float64frombits(arg.Hi))
	}
	return "%" + spec + string(verb)
}

// formatDouble spells what is not finite as C does, which never pads it with zeros.
func formatDouble(layout string, verb byte, x float64) string {
	layout, precision, hasPrecision := strings.Cut(layout, ".")
	if !math.IsNaN(x) && !math.IsInf(x, 0) {
		if !hasPrecision {
			precision = "6"
		}
		return fmt.Sprintf(layout+"."+precision+string(verb), x)
	}
	width := strings.TrimLeft(layout, "%-+ #0")
	flags, text := strings.TrimSuffix(layout, width), "inf"
	if math.IsNaN(x) {
		text = "nan"
	}
	if verb < 'a' {
		text = strings.ToUpper(text)
	}
	switch {
	case math.Signbit(x):
		text = "-" + text
	case strings.Contains(flags, "+"):
		text = "+" + text
	case strings.Contains(flags, " "):
		text = " " + text
	}
	return fmt.Sprintf(strings.ReplaceAll(flags, "0", "")+width+"s", text)
}

func integerArgument(arg isa.Bits, length string) (int64, uint64) {
	switch w := arg.Word(); length {
	case "l", "ll", "j": // PSL1GHT formats on the PPU, where a long has 64 bits
		return int64(arg.Hi), arg.Hi
	case "h":
		return int64(int16(w)), uint64(uint16(w))
	case "hh":
		return int64(int8(w)), uint64(uint8(w))
	default:
		return int64(int32(w)), uint64(w)
	}
}
