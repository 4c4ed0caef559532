package main

import (
	"strings"

	j "github.com/dave/jennifer/jen"
)

const (
	isaPath   = "github.com/spagen/spu/isa"
	machPath  = "github.com/spagen/spu/pipeline/mach"
	lanesPath = "github.com/spagen/spu/spagen/internal/lanes"
)

// method is one generated method.
type method struct {
	receiver field
	name     string
	doc      string
	params   []field
	result   string // empty for none
	body     *j.Statement
	raw      bool // body gives the result itself, and not its register
}

type field struct{ name, typ string }

func (m method) addTo(f *j.File) {
	var params []j.Code
	for _, p := range m.params {
		params = append(params, j.Id(p.name).Id(p.typ))
	}
	body := m.body
	switch {
	case m.result == "":
	case m.raw:
		body = j.Return(body)
	case m.result == "Cond":
		body = j.Return(j.Id("Cond").Values(j.Id("reg").Op(":").Add(body), j.Id("isMask").Op(":").True()))
	case m.result == "Quad" || m.result == "Shuffle": // they say nothing of lanes
		body = j.Return(j.Id(m.result).Values(j.Id("reg").Op(":").Add(body)))
	default:
		body = j.Return(j.Id("wrap").Types(j.Id(m.result)).Call(body))
	}
	comment(f, m.name+" "+m.doc)
	f.Func().Params(j.Id(m.receiver.name).Id(m.receiver.typ)).Id(m.name).Params(params...).Id(m.result).Block(body)
}

// register is the register in a parameter.
func (p field) register() *j.Statement {
	if p.typ == "Word" || p.typ == "Value" {
		return j.Id("registerOf").Call(j.Id(p.name))
	}
	return j.Id(p.name).Dot("reg")
}

func comment(f *j.File, text string) {
	const width = 80
	line := ""
	for word := range strings.FieldsSeq(text) {
		if len(line)+len(word) > width {
			f.Comment(strings.TrimSpace(line))
			line = ""
		}
		line += word + " "
	}
	f.Comment(strings.TrimSpace(line))
}

func capitalised(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
