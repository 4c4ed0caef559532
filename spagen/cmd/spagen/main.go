// Command spagen runs and inspects SPU code. Run "spagen --help" for its subcommands.
package main

import (
	"errors"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Run  runCommand  `cmd:"" help:"Run objects, an executable or .spa files in the simulator."`
	Dis  disCommand  `cmd:"" help:"Disassemble an object, an executable or a .spa file, for GNU as."`
	Lift liftCommand `cmd:"" help:"Turn an object into .spa, from which spa makes a faster one."`
	Togo togoCommand `cmd:"" help:"Translate a .spa file into a Go generator."`
	Vet  vetCommand  `cmd:"" help:"Check Go generators for mistakes, without running them."`

	Version kong.VersionFlag `help:"Print the version."`
}

// errReported ends a run that has already said what is wrong.
var errReported = errors.New("there were errors")

func main() {
	serveGoVet()
	info, _ := debug.ReadBuildInfo()
	ctx := kong.Parse(new(commandLine),
		kong.Name("spagen"),
		kong.Description("Tools for the SPU of the Cell processor."),
		kong.Vars{"version": "spagen " + info.Main.Version},
		kong.WithHyphenPrefixedParameters(true),
		kong.ShortUsageOnError(),
	)
	err := ctx.Run()
	if err != nil && !errors.Is(err, errReported) {
		ctx.Errorf("%v", err)
	}
	if err != nil {
		os.Exit(1)
	}
}
