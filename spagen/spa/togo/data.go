package togo

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// symbol names data or a function by its name alone, wherever that is defined.
func symbol(ref mach.Ref) *jen.Statement {
	code := jen.Id("m").Dot("Extern").Call(jen.Lit(ref.Symbol))
	if ref.Addend != 0 {
		code.Dot("Plus").Call(jen.Lit(int(ref.Addend)))
	}
	if ref.Half != mach.Whole {
		code.Dot([...]string{mach.High: "High", mach.Low: "Low"}[ref.Half]).Call()
	}
	return code
}

// data defines runs of bytes. Number counts them through the module.
func data(runs []*mach.Data, number *int) (code []jen.Code) {
	names := newNames()
	for _, d := range runs {
		symbols := d.Symbols
		if *number++; len(symbols) == 0 || symbols[0].Offset > 0 {
			// No name of the source has a dot.
			symbols = slices.Insert(slices.Clone(symbols), 0, mach.DataSymbol{Name: fmt.Sprint("start.", *number)})
		}
		section := describe(symbols[0], definition(d, symbols[0].Name))
		if len(symbols) == 1 {
			code = append(code, section)
			continue
		}
		name := names.fresh(symbols[0].Name)
		code = append(code, jen.Id(name).Op(":=").Add(section))
		for _, s := range symbols[1:] {
			code = append(code, describe(s, jen.Id(name).Dot("Label").Call(jen.Lit(s.Name), jen.Lit(s.Offset))))
		}
	}
	return code
}

func definition(d *mach.Data, name string) *jen.Statement {
	methods := [...]string{mach.Writable: "Data", mach.ReadOnly: "ReadOnly", mach.Zeroed: "Zeroed", mach.Verbatim: "Verbatim", mach.Unloaded: "Unloaded"}
	code := jen.Id("m").Dot(methods[d.Kind])
	if d.Kind == mach.Zeroed {
		code.Call(jen.Lit(name), jen.Lit(d.Size))
	} else {
		onePerLine := jen.Options{Open: "(", Close: ")", Separator: ",", Multi: true}
		code.Custom(onePerLine, append([]jen.Code{jen.Lit(name)}, parts(d)...)...)
	}
	switch {
	case d.Section != "":
		code.Dot("InSection").Call(jen.Lit(d.Section), jen.Lit(d.Align))
	case d.Align > 16:
		code.Dot("Align").Call(jen.Lit(d.Align))
	}
	return code
}

func describe(s mach.DataSymbol, definition *jen.Statement) *jen.Statement {
	if s.Func {
		definition.Dot("Function").Call()
	}
	if s.Global {
		definition.Dot("Global").Call()
	}
	return definition
}

func linkage(list []mach.Linkage) (code []jen.Code) {
	for _, k := range list {
		switch name := jen.Lit(k.Name); {
		case k.Kind == mach.Weak:
			code = append(code, symbol(mach.Ref{Symbol: k.Name}).Dot("Weak").Call())
		case k.Kind == mach.Common:
			code = append(code, jen.Id("m").Dot("Common").Call(name, jen.Lit(k.Size), jen.Lit(k.Align)))
		case k.Target.Symbol == "":
			code = append(code, jen.Id("m").Dot("Absolute").Call(name, jen.Lit(int(k.Target.Addend))))
		default:
			code = append(code, jen.Id("m").Dot("Alias").Call(name, symbol(k.Target), jen.Lit(k.Global)))
		}
	}
	return code
}

// parts lists a section's content: an instruction, a quadword or an address to a line.
func parts(d *mach.Data) (code []jen.Code) {
	done := 0
	upTo := func(end int) {
		if d.Kind == mach.Verbatim {
			code = append(code, each(slices.Collect(slices.Chunk(d.Bytes[done:end], 4)), instructionWord)...)
		} else {
			code = append(code, each(slices.Collect(slices.Chunk(d.Bytes[done:end], 16)), values)...)
		}
		done = end
	}
	for _, r := range d.Relocs {
		if upTo(max(r.Offset, done)); r.Type == isa.RelocNONE {
			code, done = append(code, symbol(r.Ref)), done+4
		} else {
			kind := strings.ReplaceAll(strings.TrimPrefix(r.Type.String(), "R_SPU_"), "_", "")
			code = append(code, symbol(r.Ref).Dot("Reloc").Call(jen.Qual(isaPath, "Reloc"+kind)))
		}
	}
	upTo(len(d.Bytes))
	return code
}

func instructionWord(word []byte) jen.Code {
	if len(word) == 4 {
		if in, valid := isa.Decode(binary.BigEndian.Uint32(word)); valid {
			return jen.Add(values(word)).Comment("/* " + in.String() + " */")
		}
	}
	return values(word)
}

func values(row []byte) jen.Code {
	if len(row)%4 != 0 {
		return builder("Values").Types(jen.Uint8()).Call(each(row, func(b byte) jen.Code { return jen.Id(fmt.Sprintf("0x%02x", b)) })...)
	}
	words := slices.Collect(slices.Chunk(row, 4))
	return builder("Values").Types(jen.Uint32()).Call(each(words, func(w []byte) jen.Code { return wordLiteral(binary.BigEndian.Uint32(w)) })...)
}
