# "make" builds sums.self, and "make run" sends it to a console that runs ps3load.
# It needs Go, and PSL1GHT with its PPU compiler. It needs no compiler for the SPU.
ifeq ($(strip $(PSL1GHT)),)
$(error set PSL1GHT to the folder that has ppu_rules)
endif

TARGET   := sums
BUILDDIR := build
GO       ?= go
SPA      ?= $(GO) run github.com/spagen/spu/spagen/cmd/spa

# PSL1GHT's rules need these before they are read, or when they run.
OFILES   := build/main.o build/spu.bin.o
CFLAGS    = -O2 -Wall -mcpu=cell $(MACHDEP) $(LIBPSL1GHT_INC) -I.
LDFLAGS   = $(MACHDEP)
LIBPATHS  = $(LIBPSL1GHT_LIB)
LIBS     := -lrt -llv2

all: $(TARGET).self

include $(PSL1GHT)/ppu_rules
LD := $(CC)

$(TARGET).self: $(TARGET).elf
$(TARGET).elf: $(OFILES)

# The generator compiles every .spa file here into the threads' executable.
KERNELS := $(wildcard *.spa)
data/spu.bin: gen.go $(KERNELS) $(wildcard *.inc)
	$(GO) run gen.go -exe $@

# bin2o embeds the executable as spu_bin, and writes spu_bin.h.
build/spu.bin.o: data/spu.bin | build
	$(bin2o)

build/main.o: source/main.c build/spu.bin.o
	$(CC) $(CFLAGS) -c $< -o $@

# "make kernels" gives each .spa file an object and a header, for SPU programs in C.
kernels: $(KERNELS:%.spa=build/spu/%.o)

build/spu/%.o: %.spa
	$(SPA) -o $@ --cheader $(@:.o=.h) -emitdepsphony $<

-include $(wildcard build/spu/*.d)

build:
	mkdir -p $@

run: $(TARGET).self
	ps3load $<

clean:
	rm -rf build spu_bin.h $(TARGET).elf $(TARGET).self $(TARGET).fake.self

.PHONY: all kernels run clean
