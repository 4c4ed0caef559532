package debuginfo

import (
	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/pipeline/mach"
)

// The opcodes of a line program, and the range of its one-byte steps. Scheduled
// code goes back in the source as often as forward.
const (
	lineExtended   = 0
	lineCopy       = 1
	lineAdvancePC  = 2
	lineAdvance    = 3
	lineSetFile    = 4
	lineSetColumn  = 5
	lineEnd        = 1 // extended
	lineSetAddress = 2 // extended

	firstSpecial = 10
	lineBase     = -30
	lineRange    = 61
)

// files numbers the source files of a unit from 1.
type files struct {
	names  []string
	number map[string]int
}

func filesOf(code *object.Section, source string) *files {
	fs := &files{number: map[string]int{}}
	fs.add(source)
	seen := map[*mach.Call]bool{}
	for _, f := range code.Funcs {
		fs.add(f.Pos.File)
		for i := range f.Insts {
			fs.add(f.Insts[i].Pos.File)
			for c := f.Insts[i].Pos.In; !f.Pos.Within(c) && !seen[c]; c = c.At.In {
				seen[c] = true
				fs.add(c.At.File)
			}
		}
		for _, v := range f.Vars {
			fs.add(v.Pos.File)
		}
	}
	return fs
}

func (fs *files) add(name string) {
	if name != "" && fs.number[name] == 0 {
		fs.names = append(fs.names, name)
		fs.number[name] = len(fs.names)
	}
}

func (w *writer) lineTable(code *object.Section, files *files) {
	s := w.lines
	s.sized(func() {
		s.half(version)
		s.sized(func() {
			s.bytes(object.InstBytes, 1, lineBase&0xff, lineRange, firstSpecial)
			s.bytes(0, 1, 1, 1, 1, 0, 0, 0, 1) // how many operands each opcode has
			s.bytes(0)                         // no folders
			for _, name := range files.names {
				s.string(name)
				s.bytes(0, 0, 0) // no folder, time or size
			}
			s.bytes(0)
		})
		for _, f := range code.Funcs {
			p := lineProgram{section: s, files: files, file: 1, at: mach.Pos{Line: 1}}
			p.sequence(f)
		}
	})
}

// lineProgram follows the state of the machine that will run it.
type lineProgram struct {
	section
	files       *files
	file, index int
	at          mach.Pos
}

// sequence gives a function's rows. An instruction that the compiler added has
// the line of the one before it, or at the start that of the function.
func (p *lineProgram) sequence(f *object.Func) {
	p.bytes(lineExtended, 1+addressBytes, lineSetAddress)
	p.address(f.Symbol.Section, f.Offset(0))
	for i := range f.Insts {
		at := f.Insts[i].Pos.Alone()
		if i == 0 && at.Line == 0 {
			at = f.Pos.Alone()
		}
		if at.Line != 0 && at.File != "" && at != p.at {
			p.row(i, at)
		}
	}
	p.bytes(lineAdvancePC)
	p.unsigned(len(f.Insts) - p.index)
	p.bytes(lineExtended, 1, lineEnd)
}

func (p *lineProgram) row(index int, at mach.Pos) {
	if file := p.files.number[at.File]; file != p.file {
		p.bytes(lineSetFile)
		p.unsigned(file)
		p.file = file
	}
	if at.Col != p.at.Col {
		p.bytes(lineSetColumn)
		p.unsigned(int(at.Col))
	}
	lines, insts := int(at.Line-p.at.Line), index-p.index
	p.at, p.index = at, index
	special := firstSpecial + lines - lineBase + lineRange*insts
	if lines >= lineBase && lines < lineBase+lineRange && special <= 0xff {
		p.bytes(byte(special))
		return
	}
	p.bytes(lineAdvance)
	p.signed(lines)
	p.bytes(lineAdvancePC)
	p.unsigned(insts)
	p.bytes(lineCopy)
}
