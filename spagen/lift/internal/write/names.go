package write

import (
	"debug/elf"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// names gives every symbol, and every place that needs one, a name that .spa takes.
type names struct {
	global     scope
	ofSymbol   []string
	made       map[flow.Place]string
	absolute   map[int]bool // the local symbols with no place that something refers to
	used       map[int]bool // the sections that have a symbol, or that the text refers to
	labelCount int          // grows with each of those
}

// maxName leaves room for a suffix within the longest word of .spa.
const maxName = 1000

// fresh is a name like the given one that is legal, and not yet taken.
func (n *names) fresh(like string) string {
	stem := strings.Map(func(c rune) rune {
		if c|0x20 >= 'a' && c|0x20 <= 'z' || '0' <= c && c <= '9' {
			return c
		}
		return '_'
	}, strings.TrimLeft(like[:min(len(like), maxName)], "."))
	if stem == "" || stem[0] <= '9' {
		stem = "_" + stem
	}
	return n.global.unique(stem)
}

// A scope has the names of the file, or of a function in it.
type scope struct {
	outer *scope
	taken map[string]bool
	tried map[string]int // the suffixes of each stem
}

func newScope(outer *scope) scope { return scope{outer, map[string]bool{}, map[string]int{}} }

// unique takes a name that neither the scope nor the one around it has yet.
func (s *scope) unique(stem string) string {
	name := stem
	for s.taken[name] || s.outer != nil && s.outer.taken[name] {
		s.tried[stem]++
		name = fmt.Sprint(stem, "_", s.tried[stem]+1)
	}
	s.taken[name] = true
	return name
}

func isLocal(s *elf.Symbol) bool { return elf.ST_BIND(s.Info) == elf.STB_LOCAL }

func isWeak(s *elf.Symbol) bool { return elf.ST_BIND(s.Info) == elf.STB_WEAK }

// nameSymbols starts with the globals, which come last in the table.
func (w *writer) nameSymbols() {
	w.names = names{
		global: newScope(nil), ofSymbol: make([]string, len(w.Symbols)),
		made: map[flow.Place]string{}, absolute: map[int]bool{}, used: map[int]bool{},
	}
	for i, s := range slices.Backward(w.Symbols) {
		switch kind := elf.ST_TYPE(s.Info); {
		case isLocal(&s) && s.Section == elf.SHN_ABS:
			w.ofSymbol[i] = w.fresh(fmt.Sprintf("absolute_%x", s.Value))
		case w.Home(&s) == nil:
			w.ofSymbol[i] = w.fresh(s.Name)
		case s.Name != "" && kind != elf.STT_SECTION && kind != elf.STT_FILE && w.IsKept(int(s.Section)):
			w.ofSymbol[i] = w.fresh(s.Name)
			w.used[int(s.Section)] = w.used[int(s.Section)] || !isLocal(&s)
		}
	}
}

// linkerName is what the linker sees of a symbol. A local one that .spa cannot spell is respelt.
func (w *writer) linkerName(symbol int) string {
	if s := &w.Symbols[symbol]; !isLocal(s) && s.Name != "" {
		return s.Name
	}
	return w.ofSymbol[symbol]
}

func (w *writer) declareSymbols() {
	lists := map[string][]string{}
	for i, s := range w.Symbols {
		name := w.ofSymbol[i]
		declare := func(directive string) { lists[directive] = append(lists[directive], name) }
		switch {
		case name == "" || isLocal(&s) && s.Section == elf.SHN_ABS && !w.absolute[i]:
			continue
		case isWeak(&s) || w.absolute[i]: // other objects may have the same number
			declare(".weak")
		case s.Section == elf.SHN_UNDEF:
			declare(".extern")
		case !isLocal(&s) && s.Section != elf.SHN_COMMON:
			declare(".global")
		}
		switch s.Section {
		case elf.SHN_COMMON:
			w.line(".comm %s, %d, %d", name, s.Size, max(s.Value, 1))
		case elf.SHN_ABS:
			w.line(".equiv %s, %#x", name, s.Value)
		}
		if name != w.linkerName(i) {
			w.line(".linkname %s, %s", name, quote(s.Name))
		}
	}
	for _, directive := range []string{".global", ".weak", ".extern"} {
		w.list(directive, lists[directive], "")
	}
}

// list writes a directive, as often as it takes to keep its lines short.
func (w *writer) list(directive string, items []string, suffix string) {
	const width = 88
	for len(items) > 0 {
		n, length := 1, len(items[0])
		for ; n < len(items) && length+len(items[n]) < width; n++ {
			length += len(items[n]) + len(", ")
		}
		w.line("%s %s%s", directive, strings.Join(items[:n], ", "), suffix)
		items = items[n:]
	}
}

// labelsAt lists the names of a place.
func (w *writer) labelsAt(p flow.Place) (labels []string) {
	for _, i := range w.SymbolsAt(p) {
		labels = append(labels, w.ofSymbol[i])
	}
	if name := w.made[p]; name != "" {
		labels = append(labels, name)
	}
	return labels
}

// label is a name for the place itself, which no other object can take over.
func (w *writer) label(p flow.Place) string {
	if !w.used[p.Section] {
		w.used[p.Section] = true
		w.labelCount++
	}
	for _, i := range w.SymbolsAt(p) {
		if !isWeak(&w.Symbols[i]) {
			return w.ofSymbol[i]
		}
	}
	if w.made[p] == "" {
		stem := w.Sections[p.Section].Name + "_"
		if f := w.FuncAt(p); f != nil && f.Place == p && !f.IsData {
			stem = "sub_"
		} else if f != nil {
			stem = "L"
		}
		w.made[p] = w.fresh(fmt.Sprintf("%s%x", stem, p.Offset))
		w.labelCount++
	}
	return w.made[p]
}

// reference writes a target as a symbol and an offset.
func (w *writer) reference(t flow.Target, half mach.Half) string {
	ref := mach.Ref{Half: half}
	switch s := &w.Symbols[t.Symbol]; {
	case t.Linked && isLocal(s) && s.Section == elf.SHN_ABS && !w.absolute[t.Symbol]:
		w.absolute[t.Symbol] = true
		w.labelCount++
		fallthrough
	case t.Linked, !isLocal(s) && !w.IsCode(t.Section):
		ref.Symbol, ref.Addend = w.ofSymbol[t.Symbol], t.Addend
	default:
		base := w.base(t.Place)
		ref.Symbol, ref.Addend = w.label(base), t.Offset-base.Offset
	}
	return ref.String()
}

// base is the place to count from: the start of the variable that holds p, or else the
// nearest within its section.
func (w *writer) base(p flow.Place) flow.Place {
	if i := w.VariableAt(p); i > 0 && w.SymbolsAt(p) == nil {
		return flow.Place{Section: p.Section, Offset: int32(w.Symbols[i].Value)}
	}
	if p.Offset = min(max(p.Offset, 0), w.whole(p.Section).End); w.IsCode(p.Section) && p.Offset < w.whole(p.Section).End {
		p.Offset &^= 3
	}
	return p
}

// funcName is the first name of a function, and the one that the linker sees.
func (w *writer) funcName(f *flow.Func) (name, linked string) {
	if symbols := w.SymbolsAt(f.Place); symbols != nil {
		return w.ofSymbol[symbols[0]], w.linkerName(symbols[0])
	}
	return w.label(f.Place), w.label(f.Place)
}

// announce writes what goes before a function, lifted or not.
func (w *writer) announce(f *flow.Func) (name string) {
	name, w.Names[f] = w.funcName(f)
	if remark := w.Remark(f); remark != "" {
		w.comment("", remark)
	}
	if symbols := w.SymbolsAt(f.Place); symbols == nil || isLocal(&w.Symbols[symbols[0]]) {
		w.line(".local %s", name)
	}
	return name
}
