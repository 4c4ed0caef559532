	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	sum
	.type	sum,@function
sum:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-192($1)
	ai $1,$1,-192                                   ; hbrp
	nop                                             ; stqd $82,64($1)
	ori $82,$5,0                /* n */             ; stqd $80,32($1)
	ori $80,$3,0                /* table */         ; stqd $81,48($1)
	cgti $2,$82,0                                   ; stqd $83,80($1)
	ori $81,$4,0                /* indices */       ; stqd $84,96($1)
	il $84,0                    /* total */         ; stqd $85,112($1)
	                                                  stqd $86,128($1)
	                                                  stqd $87,144($1)
	                                                  stqd $88,160($1)
	                                                  rotqbyi $83,$80,4
	                                                  stqd $89,176($1)
	                                                  brz $2,.L1
	ila $85,66051                                   ; lqr $9,.LC0
	ila $10,cache.data
	il $86,4064
	ila $87,cache.tags                              ; shufb $11,$10,$10,$85
	il $88,16383
	a $89,$11,$9

	/* sum: cycles depend on the data, not pipelined (its body branches), 17 registers, 140 bytes */
	/* kernel */
.L3:
	                                                  lqd $2,0($81)
	                                                  rotqby $5,$2,$81
	shli $6,$5,2
	rotmi $7,$5,-30
	a $4,$83,$6
	cg $3,$83,$6
	roti $8,$4,30                                   ; shufb $2,$4,$4,$85
	addx $3,$80,$7                                  ; shufb $5,$3,$3,$85
	and $6,$8,$86
	ori $7,$2,127
	a $8,$87,$6                                     ; lqx $6,$87,$6
	and $2,$2,$88                                   ; lqd $8,16($8)
	a $2,$89,$2
	ceq $6,$6,$7
	nop
	ceq $5,$8,$5
	and $2,$2,$6                                    ; hbrr .L2,.L3
	and $2,$2,$5                                    ; orx $2,$2
	nop                                             ; brz $2,.L4
.L6:
	ai $82,$82,-1               /* n */             ; lqd $3,0($2)
	ai $81,$81,4                /* indices */       ; rotqby $2,$3,$2
	a $84,$84,$2                /* total */         ; .L2: brnz $82,.L3
	/* end of kernel */
.L1:
	ori $3,$84,0                /* total */         ; lqd $0,208($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  hbr .L5,$0
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	                                                  lqd $88,160($1)
	                                                  lqd $89,176($1)
	ai $1,$1,192
.L5:
	                                                  bi $0
	/* kernel */
.L4:
	                                                  brsl $0,cache.miss
	ori $2,$3,0                                     ; br .L6
	.size	sum,.-sum

	.align	3
	.type	cache.miss,@function
cache.miss:
	il $2,16383                                     ; stqd $0,16($1)
	ila $5,cache.oldest                             ; stqd $1,-288($1)
	ai $1,$1,-288                                   ; hbrp
	ila $7,cache.dirty                              ; lnop
	il $8,4064                                      ; stqd $81,48($1)
	ori $81,$4,0                /* low */           ; stqd $82,64($1)
	ila $9,cache.tags                               ; stqd $85,112($1)
	and $6,$81,$2                                   ; stqd $86,128($1)
	ila $4,cache.spare                              ; stqd $80,32($1)
	rotmi $82,$6,-7                                 ; stqd $83,80($1)
	ori $80,$3,0                /* high */          ; stqd $84,96($1)
	ila $83,cache.data                              ; stqd $87,144($1)
	ai $12,$1,160
	ai $10,$82,13
	                                                  lqx $11,$5,$82
	a $84,$5,$82
	il $2,30
	il $13,64
	andi $14,$81,-128
	il $15,128
	                                                  rotqby $16,$11,$10
	andi $85,$16,255
	shli $17,$85,14
	a $86,$17,$6
	andi $3,$86,-128
	rotmi $18,$3,-3
	roti $20,$3,30
	rotmi $19,$3,-14
	a $21,$83,$3                                    ; lqx $22,$7,$18
	and $5,$20,$8                                   ; lqd $10,0($21)
	andi $23,$19,-4                                 ; lqd $11,16($21)
	a $17,$9,$5                                     ; lqd $6,32($21)
	a $16,$19,$23                                   ; lqd $24,48($21)
	                                                  lqd $26,64($21)
	shli $25,$16,2
	                                                  orx $5,$22
	                                                  lqd $7,80($21)
	                                                  lqd $18,96($21)
	                                                  lqd $8,112($21)
	ceqi $20,$5,0
	a $87,$17,$25
	selb $19,$4,$12,$20                             ; hbrr .L7,cache.write_back
	                                                  stqd $10,0($19)
	                                                  stqd $11,16($19)
	                                                  stqd $6,32($19)
	                                                  stqd $24,48($19)
	                                                  stqd $26,64($19)
	                                                  stqd $7,80($19)
	                                                  stqd $18,96($19)
	                                                  stqd $8,112($19)
	                                                  wrch $ch16,$21
	                                                  wrch $ch17,$80
	                                                  wrch $ch18,$14
	                                                  wrch $ch19,$15
	                                                  wrch $ch20,$2
	                                                  dsync
	                                                  wrch $ch21,$13
	                                                  brz $5,.L8
	                                                  lqd $2,0($87)
	                                                  lqd $5,16($87)
	                                                  rotqby $2,$2,$87
	                                                  rotqby $5,$5,$87
	andi $6,$2,-128                                 ; .L7: brsl $0,cache.write_back
.L8:
	ila $2,cache.misses                             ; lqd $4,0($87)
	ai $3,$85,1                                     ; lqd $5,16($87)
	ori $6,$81,127                                  ; lqd $7,0($2)
	andi $8,$3,3                                    ; lqd $9,0($84)
	ilhu $10,16384                                  ; cwd $11,0($87)
	il $12,2                                        ; cbd $13,0($82)
	a $3,$83,$86                                    ; cwd $14,0($1)
	ai $15,$7,1                                     ; shufb $16,$6,$4,$11
	                                                  shufb $17,$80,$5,$11
	                                                  shufb $18,$8,$9,$13
	                                                  shufb $19,$15,$7,$14
	                                                  stqd $16,0($87)
	                                                  stqd $17,16($87)
	                                                  stqd $18,0($84)
	                                                  stqd $19,0($2)
	                                                  wrch $ch22,$10
	                                                  wrch $ch23,$12
	                                                  rdch $20,$ch24
	                                                  lqd $0,304($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  hbr .L9,$0
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	ai $1,$1,288                                    ; .L9: bi $0
	.size	cache.miss,.-cache.miss

	.align	3
	.type	cache.write_back,@function
cache.write_back:
	il $2,0                                         ; stqd $0,16($1)
	                                                  stqd $1,-160($1)
	ai $1,$1,-160
	                                                  hbrp
	                                                  stqd $80,32($1)
	ori $80,$4,0                /* from */          ; stqd $82,64($1)
	rotmi $4,$3,-3                                  ; stqd $81,48($1)
	ori $82,$6,0                /* low */           ; stqd $83,80($1)
	ila $6,cache.dirty                              ; stqd $84,96($1)
	ori $81,$5,0                /* high */          ; stqd $85,112($1)
	a $12,$6,$4                                     ; stqd $86,128($1)
	il $83,30                                       ; stqd $87,144($1)
	il $84,32                                       ; lqd $3,0($12)
	                                                  stqd $2,0($12)
	                                                  orx $14,$3
	                                                  brz $14,.L10

	/* cache.write_back/runs: cycles depend on the data, not pipelined (it calls a function), 12 registers, 168 bytes */
	/* kernel */
.L13:
	ceqi $5,$3,0
	clz $7,$3
	xori $8,$5,-1
	                                                  gb $9,$8
	ori $8,$83,0
	clz $10,$9
	ai $11,$10,-28
	shli $12,$11,2
	shli $13,$11,5
	                                                  shlqby $14,$7,$12
	a $15,$13,$14
	a $85,$2,$15                                    ; shlqbybi $16,$3,$15
	a $4,$80,$85
	a $6,$82,$85
	                                                  shlqbi $86,$16,$15
	xori $2,$86,-1
	ceqi $3,$2,0
	clz $2,$2
	xori $3,$3,-1                                   ; hbrr .L11,dma.move
	                                                  gb $3,$3
	clz $3,$3
	nop
	ai $3,$3,-28
	shli $5,$3,2
	shli $3,$3,5
	                                                  shlqby $2,$2,$5
	ori $5,$81,0                /* high */
	a $87,$3,$2                                     ; rotqbyi $3,$84,0
	ori $7,$87,0                                    ; .L11: brsl $0,dma.move
	                                                  hbrr .L12,.L13
	a $2,$85,$87
	                                                  shlqbybi $3,$86,$87
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  shlqbi $3,$3,$87
	                                                  orx $4,$3
.L12:
	                                                  brnz $4,.L13
	/* end of kernel */
.L10:
	                                                  lqd $0,176($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  hbr .L14,$0
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	ai $1,$1,160
.L14:
	                                                  bi $0
	.size	cache.write_back,.-cache.write_back

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; lnop
	                                                  biz $13,$0
	ilhu $2,32768
	il $9,16384                                     ; hbrr .L15,.Ldma.move.commands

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
	a $6,$6,$22                                     ; .L15: brnz $7,.Ldma.move.commands
	/* end of kernel */
	                                                  bi $0
	.size	dma.move,.-dma.move

	.align	3
	.global	add_pairs
	.type	add_pairs,@function
add_pairs:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-256($1)
	ai $1,$1,-256                                   ; hbrp
	nop                                             ; stqd $82,64($1)
	ori $82,$5,0                /* n */             ; stqd $80,32($1)
	ori $80,$3,0                /* table */         ; stqd $81,48($1)
	cgti $2,$82,0                                   ; stqd $83,80($1)
	ori $81,$4,0                /* pairs */         ; stqd $84,96($1)
	                                                  stqd $85,112($1)
	                                                  stqd $86,128($1)
	                                                  stqd $87,144($1)
	                                                  stqd $88,160($1)
	                                                  rotqbyi $83,$80,4
	                                                  stqd $89,176($1)
	                                                  stqd $90,192($1)
	                                                  stqd $91,208($1)
	                                                  stqd $92,224($1)
	                                                  stqd $93,240($1)
	                                                  brz $2,.L16
	ila $84,66051
	                                                  lqr $9,.LC0
	ila $85,cache.data
	                                                  lqr $86,.LC1
	il $87,4064
	ila $88,cache.tags                              ; shufb $10,$85,$85,$84
	il $89,16383
	il $90,4
	ila $91,cache.dirty
	a $92,$10,$9

	/* add_pairs: cycles depend on the data, not pipelined (its body branches), 22 registers, 324 bytes */
	/* kernel */
.L19:
	                                                  lqd $2,0($81)
	                                                  hbrp
	                                                  rotqby $5,$2,$81
	                                                  hbrp
	shli $6,$5,2
	rotmi $7,$5,-30
	a $4,$83,$6
	cg $3,$83,$6
	roti $8,$4,30                                   ; shufb $2,$4,$4,$84
	addx $3,$80,$7                                  ; lnop
	                                                  shufb $5,$3,$3,$84
	and $6,$8,$87
	ori $7,$2,127                                   ; hbrr .L17,cache.miss
	a $8,$88,$6                                     ; lqx $6,$88,$6
	and $2,$2,$89                                   ; lqd $8,16($8)
	a $2,$92,$2
	ceq $6,$6,$7
	ceq $5,$8,$5
	and $2,$2,$6
	and $2,$2,$5                                    ; orx $2,$2
	nop                                             ; brz $2,.L17
.L22:
	ai $3,$81,4                                     ; lqx $4,$81,$90
	                                                  lqd $5,0($2)
	                                                  rotqby $3,$4,$3
	nop                                             ; rotqby $93,$5,$2
	shli $2,$3,2
	rotmi $5,$3,-30
	a $4,$83,$2
	cg $3,$83,$2
	roti $6,$4,30                                   ; shufb $2,$4,$4,$84
	addx $3,$80,$5                                  ; shufb $5,$3,$3,$84
	and $6,$6,$87
	ori $7,$2,127
	a $8,$88,$6                                     ; lqx $6,$88,$6
	and $2,$2,$89                                   ; lqd $8,16($8)
	a $2,$92,$2
	ceq $6,$6,$7
	ceq $5,$8,$5
	and $2,$2,$6
	and $2,$2,$5                                    ; orx $2,$2
	                                                  hbrr .L18,.L19
	                                                  brz $2,.L20
.L23:
	sf $3,$85,$2                                    ; lqd $4,0($2)
	andi $5,$2,127                                  ; cwd $6,0($2)
	rotmi $3,$3,-3                                  ; lnop
	sfi $5,$5,0
	ai $82,$82,-1               /* n */
	ai $81,$81,8                /* pair */          ; rotqbybi $7,$86,$5
	                                                  rotqby $8,$4,$2
	                                                  lqx $9,$91,$3
	                                                  rotqbi $5,$7,$5
	a $7,$93,$8
	                                                  shufb $4,$7,$4,$6
	or $5,$9,$5
	                                                  stqx $5,$91,$3
	                                                  stqd $4,0($2)
.L18:
	                                                  brnz $82,.L19
	/* end of kernel */
.L16:
	                                                  brsl $0,cache.flush
	                                                  lqd $0,272($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  hbr .L21,$0
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	                                                  lqd $88,160($1)
	                                                  lqd $89,176($1)
	                                                  lqd $90,192($1)
	                                                  lqd $91,208($1)
	                                                  lqd $92,224($1)
	                                                  lqd $93,240($1)
	ai $1,$1,256                                    ; .L21: bi $0
	/* kernel */
.L17:
	                                                  brsl $0,cache.miss
	ori $2,$3,0
	                                                  br .L22
.L20:
	                                                  brsl $0,cache.miss
	ori $2,$3,0                                     ; br .L23
	.size	add_pairs,.-add_pairs

	.align	3
	.type	cache.flush,@function
cache.flush:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-160($1)
	ai $1,$1,-160                                   ; stqd $87,144($1)
	il $87,0                                        ; stqd $80,32($1)
	il $80,0                                        ; stqd $81,48($1)
	il $81,512                                      ; stqd $82,64($1)
	il $82,4064                                     ; stqd $83,80($1)
	ila $83,cache.tags                              ; stqd $84,96($1)
	ila $84,cache.dirty                             ; stqd $85,112($1)
	ila $85,cache.data                              ; stqd $86,128($1)
	il $86,128                                      ; lnop

	/* cache.flush/lines: cycles depend on the data, not pipelined (its body branches), 12 registers, 104 bytes */
	/* kernel */
.Lcache.flush.lines:
	rotmi $2,$87,-3                                 ; hbrr .L24,.Lcache.flush.lines
	rotmi $3,$87,-14
	roti $5,$87,30
	                                                  lqx $2,$84,$2
	andi $6,$3,-4
	and $7,$5,$82
	a $3,$3,$6
	a $4,$83,$7
	shli $3,$3,2
	                                                  orx $2,$2
	a $3,$4,$3
	                                                  brnz $2,.L25
.L29:
	ai $81,$81,-1
	ai $87,$87,128                                  ; .L24: brnz $81,.Lcache.flush.lines
	/* end of kernel */
	                                                  hbrr .L26,.Lcache.flush.tags
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop

	/* cache.flush/tags: 3 cycles a trip, bound 2 (both pipes and recurrence), 1 stage, 3 registers, 20 bytes
	   loop stats:
	       resmii : 2 (*)    (resource constrained)
	       recmii : 2 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (100% use) (*)
	           FX[2]
	       odd pipe : 2 inst. (100% use) (*)
	           LS[1] BR[1]
	   misc:
	       linear schedule = 3 cycles (for information only) */
	/* kernel */
.Lcache.flush.tags:
	ai $86,$86,-1               /* +0 */
	nop                                             ; stqd $80,0($83)             /* +0 */
	ai $83,$83,32               /* +0 */            ; .L26: brnz $86,.Lcache.flush.tags /* +0 */
	/* end of kernel */
	ilhu $2,16384
	il $3,2
	                                                  wrch $ch22,$2
	                                                  wrch $ch23,$3
	                                                  rdch $4,$ch24
	                                                  lqd $0,176($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  hbr .L27,$0
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	ai $1,$1,160
.L27:
	                                                  bi $0
	/* kernel */
.L25:
	                                                  hbrr .L28,cache.write_back
	a $4,$85,$87                                    ; lqd $2,0($3)
	                                                  lqd $5,16($3)
	                                                  rotqby $2,$2,$3
	                                                  rotqby $5,$5,$3
	ori $3,$87,0
	andi $6,$2,-128                                 ; .L28: brsl $0,cache.write_back
	                                                  br .L29
	.size	cache.flush,.-cache.flush

	.align	3
	.global	misses
	.type	misses,@function
misses:
	ila $2,cache.misses                             ; lqd $3,0($2)
	                                                  bi $0
	.size	misses,.-misses

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00000000,0x00004000,0x00008000,0x0000c000
.LC1:
	.long	0xf0000000,0x00000000,0x00000000,0x00000000

	.section .bss,"aw",@nobits
	.align	7
	.size	cache.data,65536
	.type	cache.data,@object
cache.data:
	.space	65536
	.size	cache.spare,128
	.type	cache.spare,@object
cache.spare:
	.space	128
	.size	cache.tags,4096
	.type	cache.tags,@object
cache.tags:
	.space	4096
	.size	cache.dirty,8192
	.type	cache.dirty,@object
cache.dirty:
	.space	8192
	.size	cache.oldest,128
	.type	cache.oldest,@object
cache.oldest:
	.space	128
	.size	cache.misses,16
	.type	cache.misses,@object
cache.misses:
	.space	128
