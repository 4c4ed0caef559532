package sim

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
)

const (
	printfEvent = 1 << 24 // event port 1, in the interrupt mailbox
	maxWidth    = 4096    // of a printf field
)

// printf serves spu_printf. The outbound mailbox has the address of its
// arguments, a quadword each, and the reply is a status and a length.
func (m *Machine) printf() {
	addr, _ := m.outbox.take()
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
	m.WriteMailbox(status)
	m.WriteMailbox(uint32(len(text)))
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
		if !strings.Contains(layout, ".") {
			layout += ".6"
		}
		return fmt.Sprintf(layout+string(verb), math.Float64frombits(arg.Hi))
	}
	return "%" + spec + string(verb)
}

func integerArgument(arg isa.Bits, length string) (int64, uint64) {
	switch w := arg.Word(); length {
	case "ll", "j":
		return int64(arg.Hi), arg.Hi
	case "h":
		return int64(int16(w)), uint64(uint16(w))
	case "hh":
		return int64(int8(w)), uint64(uint8(w))
	default:
		return int64(int32(w)), uint64(w)
	}
}
