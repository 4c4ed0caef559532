	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	_start
	.type	_start,@function
_start:
	                                                  hbrr .L1,main
	ila $81,__stack
	                                                  lqr $82,.LC0
	ila $80,_end
	                                                  fsmbi $83,0
	ila $84,66051
	sf $85,$80,$81                                  ; shufb $86,$85,$85,$84
	                                                  stqd $83,0($81)
	                                                  shufb $87,$81,$86,$82
	ai $88,$87,-32                                  ; stqd $87,-32($81)
	ori $1,$88,0                                    ; .L1: brsl $0,main
	                                                  hbrr .L2,.L3
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  wrch $ch23,$83

	/* _start: 7 cycles a trip, bound 7 (recurrence), 1 stage, 2 registers, 8 bytes
	   loop stats:
	       resmii : 2        (resource constrained)
	       recmii : 7 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 0 inst. (0% use)
	       odd pipe : 2 inst. (100% use) (*)
	           CH[1] BR[1]
	   misc:
	       linear schedule = 7 cycles (for information only) */
	/* kernel */
.L3:
	                                                  rchcnt $80,$ch23            /* +0 */
.L2:
	                                                  brz $80,.L3                 /* +0 */
	/* end of kernel */
	                                                  hbrr .L4,.L5
	il $82,-1                                       ; rdch $84,$ch24
	il $81,2                                        ; wrch $ch22,$82
	                                                  wrch $ch23,$81
	                                                  lnop
	                                                  lnop
	                                                  rdch $2,$ch24
	                                                  dsync
	                                                  wrch $ch28,$3

	/* _start: 2 cycles a trip, not pipelined (it holds a stop), 0 registers, 8 bytes */
	/* kernel */
.L5:
	                                                  stop 258
.L4:
	                                                  br .L5
	.size	_start,.-_start

	.align	3
	.type	main,@function
main:
	ila $2,66051                                    ; stqd $0,16($1)
	                                                  stqd $1,-480($1)
	ai $1,$1,-480
	                                                  hbrr .L6,dma.move
	                                                  stqd $81,48($1)
	                                                  rotqbyi $81,$6,4
	                                                  stqd $102,368($1)
	ori $102,$4,0               /* arg2 */          ; rotqbyi $4,$3,4
	                                                  stqd $80,32($1)
	ori $80,$5,0                /* arg3 */
	                                                  stqd $104,400($1)
	cgti $5,$81,0
	                                                  rotqbyi $104,$102,4
	                                                  stqd $83,64($1)
	                                                  stqd $84,80($1)
	                                                  stqd $85,96($1)
	                                                  stqd $86,112($1)
	                                                  stqd $87,128($1)
	                                                  stqd $88,144($1)
	                                                  stqd $89,160($1)
	                                                  stqd $90,176($1)
	                                                  stqd $91,192($1)
	                                                  rotqbyi $83,$80,4
	                                                  stqd $92,208($1)
	                                                  stqd $93,224($1)
	                                                  stqd $94,240($1)
	                                                  stqd $95,256($1)
	                                                  stqd $96,272($1)
	                                                  stqd $97,288($1)
	                                                  stqd $98,304($1)
	                                                  stqd $99,320($1)
	                                                  stqd $100,336($1)
	                                                  shufb $84,$4,$4,$2          /* a */
	                                                  stqd $101,352($1)
	                                                  stqd $103,384($1)
	                                                  stqd $105,416($1)
	                                                  stqd $106,432($1)
	                                                  stqd $107,448($1)
	                                                  stqd $108,464($1)
	                                                  brz $5,.L7
	il $85,4096                                     ; rotqbyi $6,$104,0
	ila $86,saxpy.0                                 ; rotqbyi $5,$102,0           /* arg2 */
	cgt $95,$81,$85
	andi $87,$104,15
	selb $96,$81,$85,$95
	a $89,$86,$87
	shli $108,$96,2
	il $90,64
	                                                  rotqbyi $4,$89,0
	il $8,26
	il $88,16512                                    ; rotqbyi $3,$90,0
	ori $7,$108,0                                   ; .L6: brsl $0,dma.move
	                                                  hbrr .L8,dma.move
	ila $91,saxpy.1
	                                                  rotqbyi $7,$108,0
	andi $92,$83,15
	                                                  rotqbyi $6,$83,0
	cg $103,$104,$108
	                                                  rotqbyi $5,$80,0            /* arg3 */
	a $95,$91,$92
	il $96,65
	a $93,$102,$103
	                                                  rotqbyi $4,$95,0
	a $94,$104,$108
	                                                  rotqbyi $3,$96,0
	il $8,28
	nop                                             ; .L8: brsl $0,dma.move
	cg $2,$83,$108                                  ; fsmbi $103,0
	il $102,0
	a $97,$83,$108
	a $98,$80,$2
	ilhu $99,5120
	il $100,2
	il $101,32
.Lmain.chunks:
	sf $106,$102,$81                                ; rotqbyi $6,$94,0
	nop                                             ; hbrr .L9,dma.move
	xori $104,$103,1                                ; rotqbyi $5,$93,0
	cgt $107,$106,$85
	sfi $2,$104,0
	selb $105,$106,$85,$107
	and $106,$2,$88
	a $102,$102,$105
	ai $8,$104,26
	sf $2,$102,$81
	a $4,$106,$89
	cgt $3,$2,$85
	selb $2,$2,$85,$3
	                                                  rotqbyi $3,$90,0
	shli $107,$2,2
	ori $7,$107,0                                   ; .L9: brsl $0,dma.move
	                                                  hbrr .L10,dma.move
	cg $2,$94,$107
	                                                  rotqbyi $7,$107,0
	a $94,$94,$107
	                                                  rotqbyi $6,$97,0
	a $93,$93,$2
	                                                  rotqbyi $5,$98,0
	ai $8,$104,28
	                                                  rotqbyi $3,$96,0
	a $4,$106,$95
	nop                                             ; .L10: brsl $0,dma.move
	shl $2,$99,$103                                 ; hbrr .L11,dma.slide_down
	sfi $3,$103,0                                   ; lnop
	cg $4,$97,$107
	and $108,$3,$88
	a $98,$98,$4                                    ; wrch $ch22,$2
	a $97,$97,$107                                  ; wrch $ch23,$100
	a $106,$86,$108                                 ; rdch $2,$ch24
	nop                                             ; brnz $87,.L12
.L20:
	a $107,$91,$108                                 ; brnz $92,.L13
.L21:
	ai $2,$105,3
	rotmai $2,$2,-2
	cgti $3,$2,0                                    ; hbrr .L14,.L15
	nop                                             ; brz $3,.L16
	ori $8,$107,0

	/* main: 4 cycles a trip, bound 4 (both pipes), 4 stages, 36 registers, 92 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[3] SP[1]
	       odd pipe : 4 inst. (100% use) (*)
	           LS[3] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only) */
	/* prolog */
	                                                  lqd $108,0($106)            /* +0 */
	                                                  lqd $7,0($107)              /* +0 */
	                                                  lqd $3,16($106)             /* +0 */
	                                                  lqd $4,16($107)             /* +0 */
	                                                  lqd $5,32($106)             /* +0 */
	                                                  lqd $6,32($107)             /* +0 */
	fma $7,$84,$108,$7          /* +2 */
	/* kernel */
.L15:
	fma $9,$84,$3,$4            /* +2 */            ; lqd $3,48($106)             /* +0 */
	ai $10,$2,-1                /* +3 */            ; lqd $4,48($8)               /* +0 */
	ai $11,$106,16              /* +3 */            ; stqd $7,0($8)               /* +3 */
	ai $8,$8,16                 /* +3 */            ; brz $10,.L16                /* +3 */
	fma $7,$84,$5,$6            /* +2 */            ; lqd $5,48($11)              /* +0 */
	ai $2,$10,-1                /* +3 */            ; lqd $6,48($8)               /* +0 */
	ai $106,$11,16              /* +3 */            ; stqd $9,0($8)               /* +3 */
	ai $8,$8,16                 /* +3 */            ; .L14: brnz $2,.L15                /* +3 */
	/* end of kernel */
.L16:
	                                                  hbrr .L17,dma.move
	                                                  brnz $92,.L18
.L22:
	shli $108,$105,2                                ; rotqbyi $6,$83,0
	ai $8,$103,28                                   ; rotqbyi $5,$80,0
	a $4,$107,$92                                   ; rotqbyi $3,$101,0
	ori $7,$108,0                                   ; .L17: brsl $0,dma.move
	cg $106,$83,$108                                ; rotqbyi $103,$104,0
	cgt $2,$81,$102
	a $80,$80,$106
	a $83,$83,$108                                  ; brnz $2,.Lmain.chunks
	ilhu $2,15360                                   ; wrch $ch22,$2
	                                                  wrch $ch23,$100
	                                                  rdch $103,$ch24
.L7:
	il $3,0                                         ; lqd $0,496($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $83,64($1)
	                                                  lqd $84,80($1)
	                                                  lqd $85,96($1)
	                                                  lqd $86,112($1)
	                                                  lqd $87,128($1)
	                                                  lqd $88,144($1)
	                                                  lqd $89,160($1)
	                                                  lqd $90,176($1)
	                                                  lqd $91,192($1)
	                                                  hbr .L19,$0
	                                                  lqd $92,208($1)
	                                                  lqd $93,224($1)
	                                                  lqd $94,240($1)
	                                                  lqd $95,256($1)
	                                                  lqd $96,272($1)
	                                                  lqd $97,288($1)
	                                                  lqd $98,304($1)
	                                                  lqd $99,320($1)
	                                                  lqd $100,336($1)
	                                                  lqd $101,352($1)
	                                                  lqd $102,368($1)
	                                                  lqd $103,384($1)
	                                                  lqd $104,400($1)
	                                                  lqd $105,416($1)
	                                                  lqd $106,432($1)
	                                                  lqd $107,448($1)
	nop                                             ; lqd $108,464($1)
	ai $1,$1,480                                    ; .L19: bi $0
.L12:
	shli $4,$105,2                                  ; rotqbyi $5,$87,0
	ori $3,$106,0                                   ; .L11: brsl $0,dma.slide_down
	                                                  br .L20
.L13:
	shli $4,$105,2
	                                                  rotqbyi $5,$92,0
	ori $3,$107,0
	                                                  brsl $0,dma.slide_down
	                                                  br .L21
.L18:
	shli $4,$105,2                                  ; rotqbyi $5,$92,0
	ori $3,$107,0                                   ; brsl $0,dma.slide_up
	                                                  br .L22
	.size	main,.-main

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; lnop
	                                                  biz $13,$0
	ilhu $2,32768
	il $9,16384                                     ; hbrr .L23,.Ldma.move.commands

	/* dma.move/commands: 22 cycles a trip, not pipelined (it holds a dsync), 13 registers, 112 bytes */
	/* kernel */
.Ldma.move.commands:
	clz $10,$7                                      ; wrch $ch16,$4
	ori $11,$4,16                                   ; wrch $ch17,$5
	sfi $12,$10,0                                   ; wrch $ch18,$6
	sfi $13,$11,0
	rotm $14,$2,$12
	and $15,$11,$13
	andi $16,$7,-16
	clgt $17,$15,$14
	clgt $18,$16,$9
	selb $19,$15,$14,$17
	selb $20,$16,$9,$18
	ceqi $21,$19,16
	selb $22,$19,$20,$21
	cg $10,$6,$22                                   ; wrch $ch19,$22
	sf $7,$22,$7                                    ; wrch $ch20,$8
	a $4,$4,$22                                     ; dsync
	a $5,$5,$10                                     ; wrch $ch21,$3
	andi $3,$3,-2                                   ; lnop
	a $6,$6,$22                                     ; .L23: brnz $7,.Ldma.move.commands
	/* end of kernel */
	                                                  bi $0
	.size	dma.move,.-dma.move

	.align	3
	.type	dma.slide_down,@function
dma.slide_down:
	nop                                             ; hbrr .L24,.Ldma.slide_down.quadwords
	ilh $12,771                                     ; lqr $13,.LC1
	ai $14,$4,15                                    ; lqd $15,0($3)
	                                                  shufb $16,$5,$5,$12
	rotmi $2,$14,-4

	/* dma.slide_down/quadwords: 4 cycles a trip, bound 4 (odd pipe), 4 stages, 7 registers, 76 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (50% use)
	           FX[2]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 12 cycles (for information only) */
	/* prolog */
	                                                  lqd $6,16($3)               /* +0 */
	                                                  lqd $7,32($3)               /* +0 */
	                                                  lqd $8,48($3)               /* +0 */
	a $9,$16,$13
	                                                  shufb $10,$15,$6,$9         /* +2 */
	/* kernel */
.Ldma.slide_down.quadwords:
	                                                  shufb $11,$6,$7,$9          /* +2 */
	ai $4,$2,-1                 /* +3 */            ; stqd $10,0($3)              /* +3 */
	ori $5,$7,0                 /* +2 */            ; lqd $7,64($3)               /* +0 */
	ai $12,$3,16                /* +3 */            ; biz $4,$0                   /* +3 */
	nop                                             ; shufb $10,$5,$8,$9          /* +2 */
	ai $2,$4,-1                 /* +3 */            ; stqd $11,0($12)             /* +3 */
	ori $6,$8,0                 /* +2 */            ; lqd $8,64($12)              /* +0 */
	ai $3,$12,16                /* +3 */            ; .L24: brnz $2,.Ldma.slide_down.quadwords /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	dma.slide_down,.-dma.slide_down

	.align	3
	.type	dma.slide_up,@function
dma.slide_up:
	nop                                             ; hbrr .L25,.Ldma.slide_up.quadwords
	sfi $12,$5,16                                   ; lqr $13,.LC1
	ilh $14,771                                     ; lqd $15,0($3)
	a $16,$4,$5

	/* dma.slide_up/quadwords: 4 cycles a trip, bound 4 (odd pipe), 4 stages, 7 registers, 76 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (50% use)
	           FX[2]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 12 cycles (for information only) */
	/* prolog */
	                                                  lqd $2,0($3)                /* +0 */
	                                                  shufb $17,$12,$12,$14
	ai $18,$16,15
	                                                  lqd $6,16($3)               /* +0 */
	                                                  lqd $7,32($3)               /* +0 */
	rotmi $8,$18,-4
	a $9,$17,$13
	                                                  shufb $10,$15,$2,$9         /* +2 */
	/* kernel */
.Ldma.slide_up.quadwords:
	                                                  shufb $11,$2,$6,$9          /* +2 */
	ai $4,$8,-1                 /* +3 */            ; stqd $10,0($3)              /* +3 */
	ori $5,$6,0                 /* +2 */            ; lqd $6,48($3)               /* +0 */
	ai $12,$3,16                /* +3 */            ; biz $4,$0                   /* +3 */
	nop                                             ; shufb $10,$5,$7,$9          /* +2 */
	ai $8,$4,-1                 /* +3 */            ; stqd $11,0($12)             /* +3 */
	ori $2,$7,0                 /* +2 */            ; lqd $7,48($12)              /* +0 */
	ai $3,$12,16                /* +3 */            ; .L25: brnz $8,.Ldma.slide_up.quadwords /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	dma.slide_up,.-dma.slide_up

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x14151617,0x18191a1b,0x1c1d1e1f
.LC1:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f

	.section .bss,"aw",@nobits
	.align	7
	.size	saxpy.0,33024
	.type	saxpy.0,@object
saxpy.0:
	.space	33024
	.size	saxpy.1,33024
	.type	saxpy.1,@object
saxpy.1:
	.space	33024
