package random

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/random/gorun"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

// Text is the program as a .spa file or, if it is a scalar one, in the compiler's own form.
func (p Program) Text() string {
	if p.scalar {
		source, _, _, err := p.buildScalar()
		if err != nil {
			return err.Error()
		}
		return source.Funcs[0].String()
	}
	t := &text{names: map[string]string{}}
	t.line(".extern %s", smallName)
	if contains(p.body, local) && p.local >= inData {
		t.line(".data\n.align 4\ntable: .word 0%s\n.text", strings.Repeat(", 0", 4*localSlots-1))
	}
	if p.untyped {
		t.line(".cfunc qword f(qword %s)", strings.Join(parameters[:], ", qword "))
	} else {
		t.line(".cfunc qword f(void* %s, int %s)", strings.Join(parameters[:buffers+1], ", void* "), strings.Join(parameters[buffers+1:], ", int "))
	}
	if p.unpromised {
		t.line(".ordered")
	}
	frame := contains(p.body, local) && p.local == inOwnFrame
	if frame {
		t.line("stqd $1, -96($1)\nai $1, $1, -96")
	}
	p.write(t)
	if t.line("out:"); frame {
		t.line("ai $1, $1, 96")
	}
	t.line(".endfunc")
	if p.calls() {
		t.line(".cfunc qword g(qword p, qword x)\n.reg y\nlqd y, 0(p)\na y, y, x\nstqd y, 0(p)\nxor @result, y, p\n.endfunc")
	}
	if p.HasCustomABI() {
		t.line(".func h\n.input $3, $4\n.output $3\n.reg y\nlqd y, 0($3)\na y, y, $4\nstqd y, 0($3)\nxor $3, y, $3")
		for _, r := range overwritten {
			t.line(".output %v\nmov %[1]v, y", r)
		}
		t.line(".endfunc")
	}
	return t.String()
}

// fromText is the program by way of the text front end.
func (p Program) fromText() (*ir.Module, error) {
	unit, err := p.parse()
	if err != nil {
		return nil, err
	}
	return unit.Module, nil
}

// fromTogo is the program by way of its text, translated to Go.
func (p Program) fromTogo() (*ir.Module, error) {
	unit, err := p.parse()
	if err != nil {
		return nil, err
	}
	generator, err := togo.Generate(unit)
	if err != nil {
		return nil, err
	}
	return gorun.Module(generator)
}

func (p Program) parse() (*spa.Unit, error) {
	unit, diagnostics := spa.Parse("random.spa", []byte(p.Text()), spa.Options{})
	return unit, diagnostics.Err()
}

// Where a program's local memory is.
const (
	onStack = iota
	onStackByPointer
	inOwnFrame
	inData
	inDataByPointer
	places
)

type text struct {
	strings.Builder
	names  map[string]string // of the variables that are physical registers
	groups []string
	labels int
	loops  [][2]string // the top and the end of each one around
}

func (t *text) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

func (t *text) label() string {
	t.labels++
	return fmt.Sprint("L", t.labels)
}

func (t *text) name(variable string) string {
	if physical, ok := t.names[variable]; ok {
		return physical
	}
	return variable
}

func (t *text) declare(name string, physical isa.Reg) {
	if physical != 0 {
		t.names[name] = physical.String()
	} else {
		t.line(".reg %s", name)
	}
}

func (t *text) inst(op isa.Op, imm int32, to string, args []string, groups ...string) {
	registers := map[isa.Field]string{}
	for i, f := range op.Reads() {
		registers[f] = t.name(args[i])
	}
	if op.Tied() {
		tied := "tied" + t.label()
		t.declare(tied, 0)
		t.move(tied, args[0])
		defer t.move(to, tied)
		registers[isa.RT] = tied
	} else if op.Writes() {
		registers[isa.RT] = t.name(to)
	}
	number := fmt.Sprint(imm)
	if imm == symbolic {
		number = smallName
	}
	var operands []string
	for _, o := range op.Operands() {
		switch {
		case o.Indexed:
			operands = append(operands, fmt.Sprintf("%s(%s)", number, registers[o.Field]))
		case !o.HasReg():
			operands = append(operands, number)
		case registers[o.Field] != "":
			operands = append(operands, registers[o.Field])
		}
	}
	promise := t.promise(groups...)
	t.line("%v %s%s", op, promise, strings.Join(operands, ", "))
}

// promise declares the groups that are new, and gives the annotation for all.
func (t *text) promise(groups ...string) string {
	if len(groups) == 0 {
		return ""
	}
	for _, g := range groups {
		if !slices.Contains(t.groups, g) {
			t.groups = append(t.groups, g)
			t.line(".memgroup %s", g)
		}
	}
	return "[" + strings.Join(groups, ", ") + "] "
}

func (t *text) constant(to string, q isa.Quad) {
	if small := int32(q[0]); q == isa.Splat(q[0]) && small == int32(int16(small)) {
		t.line("il %s, %d", t.name(to), small)
	} else {
		t.line("il128 %s, 0x%08x_%08x_%08x_%08x", t.name(to), q[0], q[1], q[2], q[3])
	}
}

func (t *text) move(to, from string) { t.line("mov %s, %s", t.name(to), t.name(from)) }

func (t *text) local(place int, store bool, value string, slot int) {
	op, promise, value := map[bool]string{false: "lq", true: "stq"}[store], t.promise("own"), t.name(value)
	switch place {
	case onStack:
		t.line("%sd %s%s, %d($1)", op, promise, value, -16-16*slot)
	case onStackByPointer:
		t.line("ai t, $1, -400\n%sd %s%s, %d(t)", op, promise, value, 16*slot)
	case inOwnFrame:
		t.line("%sd %s%s, %d($1)", op, promise, value, 32+16*slot)
	case inData:
		t.line("%sr %s%s, table+%d", op, promise, value, 16*slot)
	default:
		t.line("ila t, table+%d\ngpo u\n%sx %s%s, t, u", 16*slot, op, promise, value)
	}
}

func (t *text) call(custom bool, to, pointer, value string) {
	transfer := "brsl $0, g"
	if custom {
		transfer = pick(t.labels, "brsl $0, h", "brsl $0, h", "ila near, h\nbisl $0, near")
	}
	t.line("mov $3, %s\nmov $4, %s\n%s\nmov %s, $3", pointer, t.name(value), transfer, t.name(to))
}

func (t *text) tailCall(pointer, value string) {
	t.call(false, "t", pointer, value)
	t.result("t")
}

func (t *text) jumpIf(c condition, label string, notes ...string) {
	if c.odds != unsaid {
		notes = append(notes, [...]string{likely: "$likely", unlikely: "$unlikely"}[c.odds])
	}
	if notes != nil {
		label += " : " + strings.Join(notes, ", ")
	}
	t.line("%v %s, %s", c.op, c.value, label)
}

func (t *text) jumpUnless(c condition, label string) {
	opposite := map[isa.Op]isa.Op{isa.BRZ: isa.BRNZ, isa.BRNZ: isa.BRZ, isa.BRHZ: isa.BRHNZ, isa.BRHNZ: isa.BRHZ}
	t.jumpIf(condition{opposite[c.op], c.value, [...]odds{likely: unlikely, unlikely: likely}[c.odds]}, label)
}

// chooseAmong is a chain of tests.
func (t *text) chooseAmong(value string, values [][]int, arms []func()) {
	end, labels := t.label(), make([]string, len(values))
	for i, own := range values {
		labels[i] = t.label()
		for _, n := range own {
			t.line("ceqi t, %s, %d\nbrnz t, %s", value, n, labels[i])
		}
	}
	arms[len(values)]()
	for i, label := range labels {
		t.line("br %s\n%s:", end, label)
		arms[i]()
	}
	t.line("%s:", end)
}

func (t *text) choose(c condition, _ bool, then, otherwise func()) {
	second, end := t.label(), t.label()
	t.jumpUnless(c, second)
	then()
	t.line("br %s\n%s:", end, second)
	otherwise()
	t.line("%s:", end)
}

// loop writes the labels around a body that ends with the branch to its top.
func (t *text) loop(body func(top, end string)) {
	top, end := t.label(), t.label()
	t.loops = append(t.loops, [2]string{top, end})
	t.line("%s:", top)
	body(top, end)
	t.line("%s:", end)
	t.loops = t.loops[:len(t.loops)-1]
}

func (t *text) doWhile(l loopOptions, body func() condition) {
	side := t.label()
	if l.sideEntry {
		t.line("il t, 1\nil u, 0\nbrz t, %s", side)
	}
	t.loop(func(top, _ string) {
		c := body()
		if l.sideEntry {
			t.line("%s:", side)
		}
		var notes []string
		for i, n := range [...]int{l.minTrip, l.maxTrip, l.usualTrip} {
			if n > 0 {
				notes = append(notes, fmt.Sprintf("$%strip<%d>", [...]string{"min", "max", "usual"}[i], n))
			}
		}
		t.jumpIf(c, top, notes...)
	})
}

func (t *text) while(_ loopOptions, test func() condition, body func()) {
	t.loop(func(top, end string) {
		t.jumpUnless(test(), end)
		body()
		t.line("br %s", top)
	})
}

func (t *text) counted(l loopOptions, counter, pointer string, step int, body func()) {
	skip := t.label()
	t.jumpIf(condition{op: isa.BRZ, value: counter}, skip)
	t.doWhile(l, func() condition {
		body()
		t.line("ai %s, %[1]s, %d\nai %s, %[3]s, -1", pointer, 16*step, counter)
		return condition{op: isa.BRNZ, value: counter}
	})
	t.line("%s:", skip)
}

func (t *text) leave(c condition, how exit) {
	switch how {
	case outOfLoop:
		t.jumpIf(c, t.loops[len(t.loops)-1][1])
	case toNextTrip:
		t.jumpIf(c, t.loops[len(t.loops)-1][0])
	case toEnd:
		t.jumpIf(c, "end")
	case toCaller:
		t.result("v1")
		t.jumpIf(c, "out")
	}
}

func (t *text) finish()                     { t.line("end:") }
func (t *text) result(value string)         { t.move("@result", value) }
func (*text) sharesGroupsAcrossLoops() bool { return false }
