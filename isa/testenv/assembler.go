package testenv

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
)

// Object is [Assemble] without binutils, for tests that only need some exact
// instructions to run. It knows labels, instructions whose operands are numbers or a
// symbol plus a number, and the directives in [assembler.directive].
func Object(t testing.TB, source string) []byte {
	t.Helper()
	a := &assembler{TB: t, passed: map[string]int{}}
	a.enter(".text")
	a.run(regexp.MustCompile(`(?:"(?:\\.|[^"])*"|#.*|[^;\n])+`).FindAllString(source, -1))
	return a.file()
}

type assembler struct {
	testing.TB
	objectFile
	current, pushed *section
	passed          map[string]int // how often each numeric label has been defined
}

var (
	labelSyntax     = regexp.MustCompile(`^\s*([\w.]+):`)
	statementSyntax = regexp.MustCompile(`^\s*([\w.]*)\s*((?:"(?:\\.|[^"])*"|[^#])*)`)
	symbolSyntax    = regexp.MustCompile(`^(\d[fb]|[A-Za-z_.][\w.]*)([-+]\w+)?$`)
)

func (a *assembler) run(statements []string) {
	for i := 0; i < len(statements); i++ {
		text := statements[i]
		for label := labelSyntax.FindStringSubmatch(text); label != nil; label = labelSyntax.FindStringSubmatch(text) {
			a.define(label[1])
			text = text[len(label[0]):]
		}
		match := statementSyntax.FindStringSubmatch(text)
		switch word, rest := match[1], strings.TrimSpace(match[2]); {
		case word == "":
		case word == ".rept":
			start := i + 1
			for strings.TrimSpace(statements[i]) != ".endr" {
				i++
			}
			for range a.number(rest) {
				a.run(statements[start:i])
			}
		case word[0] == '.':
			a.directive(word, rest)
		default:
			a.instruction(word, operands(rest))
		}
	}
}

func operands(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(", \t()", c) })
}

func (a *assembler) enter(name string) { a.current = a.section(name) }

func (a *assembler) define(label string) {
	if label[0] >= '0' && label[0] <= '9' {
		a.passed[label]++
		label = a.nameOf(label + "b")
	}
	sym := a.symbol(label)
	sym.section, sym.value = a.current, uint32(len(a.current.data))
}

// nameOf gives each definition of a numeric label a name of its own.
func (a *assembler) nameOf(reference string) string {
	if reference[0] > '9' || reference[0] == '.' {
		return reference
	}
	return fmt.Sprintf(".L%c_%d", reference[0], a.passed[reference[:1]]+strings.Count(reference, "f"))
}

func (a *assembler) directive(name, text string) {
	s, args := a.current, operands(text)
	switch name {
	case ".text", ".data":
		a.enter(name)
	case ".section", ".pushsection":
		a.pushed = s
		a.enter(args[0])
	case ".popsection":
		a.current = a.pushed
	case ".global":
		for _, arg := range args {
			a.symbol(arg).global = true
		}
	case ".set":
		sym := a.symbol(args[0])
		sym.absolute, sym.value = true, uint32(a.number(args[1]))
	case ".align":
		s.align = max(s.align, 1<<a.number(text))
		for len(s.data)%(1<<a.number(text)) != 0 {
			if s.flags()&elf.SHF_EXECINSTR == 0 {
				s.data = append(s.data, 0)
			} else {
				a.instruction([...]string{"nop", "lnop"}[len(s.data)/4%2], nil)
			}
		}
	case ".org":
		s.data = append(s.data, make([]byte, int(a.number(text))-len(s.data))...)
	case ".space":
		s.data = append(s.data, make([]byte, a.number(text))...)
	case ".long", ".int":
		for _, arg := range args {
			s.data = binary.BigEndian.AppendUint32(s.data, uint32(a.value(arg, isa.RelocADDR32)))
		}
	case ".ascii", ".string":
		unquoted, err := strconv.Unquote(text)
		require.NoError(a, err, text)
		if s.data = append(s.data, unquoted...); name == ".string" {
			s.data = append(s.data, 0)
		}
	default:
		a.Fatalf("%s needs GNU as: use Assemble", name)
	}
}

func (a *assembler) instruction(mnemonic string, args []string) {
	op, known := isa.Lookup(mnemonic)
	require.True(a, known, "%s is no instruction", mnemonic)
	in, form := isa.Inst{Op: op}, op.Operands()
	if len(args) < len(form) && form[0].Optional {
		form = form[1:]
	}
	next := func() (arg string) {
		require.NotEmpty(a, args, "%s has too few operands", mnemonic)
		arg, args = args[0], args[1:]
		return arg
	}
	for _, o := range form {
		switch {
		case o.Imm.IsHint():
			in.Hint = a.value(next(), o.Imm.Reloc())
		case o.Imm == isa.ImmChannel:
			name := strings.TrimPrefix(next(), "$")
			if in.Imm, known = isa.LookupChannel(name); !known {
				in.Imm = a.number(strings.TrimPrefix(name, "ch"))
			}
		case o.Imm != isa.NoImm:
			in.Imm = a.value(next(), o.Imm.Reloc())
		}
		if o.HasReg() {
			in.SetReg(o.Field, isa.Reg(a.number(strings.TrimPrefix(next(), "$"))))
		}
	}
	require.Empty(a, args, "%s has too many operands", mnemonic)
	word, err := in.Encode()
	require.NoError(a, err)
	a.current.data = binary.BigEndian.AppendUint32(a.current.data, word)
}

// value leaves every symbol to the linker, so that one pass is enough.
func (a *assembler) value(text string, kind isa.Reloc) int32 {
	match := symbolSyntax.FindStringSubmatch(text)
	if match == nil {
		return a.number(text)
	}
	if match[1] == "." {
		return a.number(cmp.Or(match[2], "0")) // of a branch or a hint
	}
	s := a.current
	s.relocs = append(s.relocs, reloc{uint32(len(s.data)), kind, a.symbol(a.nameOf(match[1])), a.number(cmp.Or(match[2], "0"))})
	return 0
}

func (a *assembler) number(text string) int32 {
	n, err := strconv.ParseInt(text, 0, 64)
	require.NoError(a, err)
	return int32(n)
}
