package spagen

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// placement is where a module's code will run, and in how much room.
type placement struct {
	host      isa.Host
	hostPos   *ir.Pos
	needs     []need
	prints    []need // which a release does not have
	codeLimit int    // 0 unless the compiler is to choose overlays
	limitPos  *ir.Pos
}

// A need is a use of something that only some hosts have.
type need struct {
	what  string
	hosts []isa.Host
	pos   *ir.Pos
}

// SetHost says where the module's code will run, as dma.Program does. Its objects
// record that for the simulator, and a use of what the host lacks is a mistake.
func (m *Module) SetHost(host isa.Host) {
	switch err := host.Check(nil); {
	case err != nil:
		m.Errorf("%v", err)
	case m.host == "":
		m.host, m.hostPos = host, m.sites.Here().Pos
	case m.host != host:
		m.Errorf("the module is already for %s, since %s", m.host.Describe(), m.hostPos)
	}
}

// Needs records a mistake at the caller's line if the module turns out to be for none
// of the hosts. What says what is wrong, and what to do instead.
func (m *Module) Needs(what string, hosts ...isa.Host) {
	m.needs = append(m.needs, need{what, hosts, m.sites.Here().Pos})
}

// Partition has the compiler put functions in overlays, so that code never takes more
// than so many bytes of the local store. It keeps together what calls each other
// often, by the trips of loops and the chances of branches. See dma.Overlay.
func (m *Module) Partition(codeBytes int) {
	if codeBytes < 1 || codeBytes > localStoreBytes {
		m.Errorf("a limit of %d bytes of code is out of range: use 1 to %d", codeBytes, localStoreBytes)
		return
	}
	m.codeLimit, m.limitPos = codeBytes, m.sites.Here().Pos
}

// HasOverlays reports whether some function is in an overlay, or may be put in one.
func (m *Module) HasOverlays() bool {
	return m.codeLimit > 0 || slices.ContainsFunc(m.funcs, func(f *Func) bool { return strings.HasPrefix(f.Section, mach.OverlayPrefix) })
}

// listOverlays prints a line for each overlay, if the compiler chose them.
func (m *Module) listOverlays(w io.Writer, code *mach.Module) error {
	if m.codeLimit == 0 {
		return nil
	}
	names := map[string][]string{}
	for _, f := range code.Funcs {
		if overlay, ok := strings.CutPrefix(f.Section, mach.OverlayPrefix); ok {
			names[overlay] = append(names[overlay], f.Name)
		}
	}
	var text []byte
	for _, overlay := range slices.Sorted(maps.Keys(names)) {
		text = fmt.Appendf(text, "overlay %s: %s\n", overlay, strings.Join(names[overlay], " "))
	}
	_, err := w.Write(text)
	return err
}

// isLibrarys reports whether a function is a helper, or a program's start-up code.
func (m *Module) isLibrarys(name string) bool {
	return m.helpers[name] != nil || m.host != "" && (name == isa.EntrySymbol || name == isa.OverlayManager)
}

// recordHost adds the section that names the host, and returns what the host cannot do.
func (m *Module) recordHost(program *ir.Module) (mistakes ir.Diagnostics) {
	if m.host == "" {
		return nil
	}
	text := string(m.host) + "\n"
	if m.defined[isa.OverlayManager] != nil {
		text += isa.WantsImage + "\n"
	}
	record := &mach.Data{Kind: mach.Unloaded, Section: isa.HostSection, Bytes: []byte(text), Size: len(text)}
	program.Data = append(slices.Clip(program.Data), record)

	if err := m.host.Check(m.CPU); err != nil {
		mistakes = append(mistakes, ir.Errorf(m.hostPos, "%v: use dma.ProgramOn with isa.Linux", err))
	}
	needs := m.needs
	if !m.Release {
		needs = slices.Concat(needs, m.prints)
	}
	for _, n := range needs {
		d := ir.Errorf(n.pos, "the program is for %s, where %s", m.host.Describe(), n.what)
		if !slices.Contains(n.hosts, m.host) && !slices.Contains(mistakes, d) {
			mistakes = append(mistakes, d)
		}
	}
	return mistakes
}
