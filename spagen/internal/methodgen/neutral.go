package main

import (
	"fmt"

	j "github.com/dave/jennifer/jen"
)

// neutral makes the lane-neutral methods of one type.
type neutral struct {
	valueType
	file *j.File
}

func addNeutral(f *j.File) {
	for _, t := range allTypes() {
		n := neutral{t, f}
		if t.isNumber() {
			n.arithmetic()
			n.comparisons()
			n.bitMethods()
		}
		if t.isInteger() {
			n.shifts()
			n.integerMethods()
		}
		n.unary("Not", "inverts every bit.", t.name)
		switch t.shape {
		case vector:
			n.vectorMethods()
			n.arrangements()
		case scalar:
			n.scalarMethods()
		case mask:
			n.maskMethods()
		case quad:
			n.zeroTests("the preferred word")
		case shuffle:
		}
	}
}

func (n neutral) add(name, doc, result string, body *j.Statement, params ...field) {
	method{field{"ra", n.name}, name, doc, params, result, body, result == "Cond"}.addTo(n.file)
}

func (n neutral) element() j.Code { return j.Qual(machPath, n.elem()) }

func reg(name string) j.Code { return j.Id(name).Dot("reg") }

func operation(name string) j.Code { return j.Qual(lanesPath, "Ops").Dot(name) }

func (n neutral) unary(name, doc, result string) {
	n.add(name, doc, result, j.Id("unary").Call(operation(name), n.element(), reg("ra")))
}

func (n neutral) arithmetic() {
	rb, rc := field{"rb", n.name}, field{"rc", n.name}
	for _, op := range [][2]string{
		{"Add", "is ra + rb."}, {"Sub", "is ra - rb."}, {"Mul", "is ra * rb."},
		{"Min", "is rb where ra > rb, and ra elsewhere."}, {"Max", "is ra where ra > rb, and rb elsewhere."},
	} {
		n.binary(op[0], op[0], op[1], n.name)
	}
	n.add("MulAdd", "is ra*rb + rc. Floats round once.", n.name, j.Id("mulAdd").Call(n.element(), reg("ra"), reg("rb"), reg("rc")), rb, rc)
	n.unary("Neg", "is -ra.", n.name)
	n.unary("Abs", "is ra without its sign.", n.name)
}

func (n neutral) comparisons() {
	helper, verb := "compareVectors", "masks the lanes where"
	if n.shape == scalar {
		helper, verb = "compareScalars", "holds if"
	}
	for _, r := range [][2]string{{"Eq", "=="}, {"Ne", "!="}, {"Gt", ">"}, {"Lt", "<"}, {"Ge", ">="}, {"Le", "<="}} {
		body := j.Id(helper).Call(j.Qual(lanesPath, r[0]), n.element(), reg("ra"), reg("rb"))
		n.add(r[0], fmt.Sprintf("%s ra %s rb.", verb, r[1]), n.maskType(), body, field{"rb", n.name})
	}
}

func (n neutral) shifts() {
	for _, op := range [][2]string{{"ShiftLeft", "is ra << bits"}, {"ShiftRight", "is ra >> bits"}, {"RotateLeft", "rotates ra left"}} {
		body := j.Id("shift").Call(operation(op[0]), n.element(), reg("ra"), j.Id("bits"))
		n.add(op[0], fmt.Sprintf("%s, for 0 to %d bits.", op[1], n.bits-1), n.name, body, field{"bits", "int"})
	}
}

func (n neutral) vectorMethods() {
	one, i := number(scalar, n.letter, n.bits).name, field{"i", "int"}
	n.add("Lane", "is lane i, counted from the left.", one, j.Id("lane").Call(n.element(), reg("ra"), j.Id("i")), i)
	n.add("WithLane", "is ra with rb in lane i.", n.name,
		j.Id("withLane").Call(n.element(), reg("ra"), j.Id("i"), reg("rb")), i, field{"rb", one})
	n.unary("Sum", "adds up the lanes: the two halves first, then the halves of that.", one)
	n.add("Swizzle", `rearranges ra by a pattern of [Func.Shuffle], such as "AAAA".`, n.name,
		j.Id("swizzle").Call(reg("ra"), j.Id("pattern")), field{"pattern", "string"})
}

func (n neutral) scalarMethods() {
	n.unary("Splat", "copies ra to every lane.", number(vector, n.letter, n.bits).name)
	method{
		field{"ra", n.name}, "Selb", "is rb if rc holds, and ra if not.", []field{{"rb", n.name}, {"rc", "Cond"}},
		n.name, j.Id("Select").Call(j.Id("rc"), j.Id("rb"), j.Id("ra")), true,
	}.addTo(n.file)
	if !n.isInteger() {
		return
	}
	n.zeroTests("ra")
	sized := func(bits int) string { return number(scalar, n.letter, bits).name }
	switch n.bits {
	case 64:
		n.add("High32", "is the upper word, at no cost.", sized(32), j.Add(reg("ra")))
		n.add("Low32", "is the lower word.", sized(32), j.Id("lane").Call(j.Qual(machPath, "Uint32"), reg("ra"), j.Lit(1)))
	case 32:
		n.unary("Widen", "is the same number in 64 bits.", sized(64))
		n.add("Low16", "is the low halfword, at no cost.", sized(16), j.Add(reg("ra")))
		n.add("Low8", "is the low byte, at no cost.", sized(8), j.Add(reg("ra")))
	default:
		n.unary("Widen", "is the same number in 32 bits.", sized(32))
	}
}

func (n neutral) zeroTests(what string) {
	test := func() *j.Statement { return j.Id("nonZero").Call(n.element(), reg("ra")) }
	n.add("NonZero", "holds if "+what+" is not zero.", "Cond", test())
	n.add("IsZero", "holds if "+what+" is zero.", "Cond", test().Dot("Not").Call())
}

func (n neutral) maskMethods() {
	n.add("Any", "holds if some lane is set.", "Cond", j.Id("anyLane").Call(reg("ra")))
	n.add("All", "holds if every lane is set.", "Cond", j.Id("allLanes").Call(reg("ra")))
	n.add("Lane", "holds if lane i is set.", "Cond", j.Id("laneHolds").Call(n.element(), reg("ra"), j.Id("i")), field{"i", "int"})
}
