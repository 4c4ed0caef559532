# "make" builds the filter, and builds it again when any included file changes.
SPA      ?= spa
OUT      ?= build
SPAFLAGS += -I lib --warningsaserrors -emitdepsphony --quiet

all: $(OUT)/cartoon.o

# Every option changed from its default.
variant: $(OUT)/variant.o

$(OUT)/cartoon.o: cartoon.spa
	$(SPA) $(SPAFLAGS) -o $@ --cheader $(OUT)/cartoon.h $<

$(OUT)/variant.o: cartoon.spa
	$(SPA) $(SPAFLAGS) -DBLUR_TAPS=3 -DSCHARR -DSHADE_BITS=2 -DKEEP_ALPHA -o $@ $<

clean:
	rm -f $(addprefix $(OUT)/,cartoon.o cartoon.d cartoon.h variant.o variant.d)

-include $(wildcard $(OUT)/*.d)

.PHONY: all variant clean
