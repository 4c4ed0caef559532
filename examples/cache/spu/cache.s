	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	sum
	.type	sum,@function
sum:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-128($1)
	ai $1,$1,-128                                   ; hbrp
	                                                  stqd $82,64($1)
	ori $82,$5,0                /* n */
	                                                  stqd $80,32($1)
	ori $80,$3,0                /* table */
	                                                  stqd $81,48($1)
	cgti $2,$82,0
	                                                  stqd $83,80($1)
	ori $81,$4,0                /* indices */
	                                                  stqd $84,96($1)
	il $84,0                    /* total */
	                                                  stqd $85,112($1)
	                                                  rotqbyi $83,$80,4
	                                                  brz $2,.L1
	ila $3,66051
	                                                  lqr $9,.LC0
	ila $10,cache.data
	                                                  shufb $11,$10,$10,$3
	a $85,$11,$9

	/* sum: cycles depend on the data, not pipelined (its body branches), 17 registers, 156 bytes */
	/* kernel */
.L3:
	il $13,4064                                     ; lqd $2,0($81)
	ila $12,66051
	ila $14,cache.tags
	il $15,16383                                    ; rotqby $5,$2,$81
	shli $6,$5,2
	rotmi $7,$5,-30
	a $4,$83,$6
	cg $3,$83,$6
	roti $8,$4,30                                   ; shufb $2,$4,$4,$12
	addx $3,$80,$7                                  ; shufb $5,$3,$3,$12
	and $6,$8,$13
	ori $7,$2,127
	a $8,$14,$6                                     ; lqx $6,$14,$6
	and $2,$2,$15                                   ; lqd $8,16($8)
	a $2,$85,$2
	ceq $6,$6,$7
	nop
	ceq $5,$8,$5
	and $2,$2,$6                                    ; hbrr .L2,.L3
	and $2,$2,$5                                    ; orx $2,$2
	nop                                             ; brz $2,.L4
.L5:
	ai $82,$82,-1               /* n */             ; lqd $3,0($2)
	ai $81,$81,4                /* indices */       ; rotqby $2,$3,$2
	a $84,$84,$2                /* total */         ; .L2: brnz $82,.L3
	/* end of kernel */
.L1:
	ori $3,$84,0                /* total */         ; lqd $0,144($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	ai $1,$1,128                                    ; bi $0
	/* kernel */
.L4:
	                                                  brsl $0,cache.miss
	ori $2,$3,0
	                                                  br .L5
	.size	sum,.-sum

	.align	3
	.type	cache.miss,@function
cache.miss:
	il $2,16383                                     ; stqd $0,16($1)
	ila $5,cache.oldest                             ; stqd $1,-272($1)
	ai $1,$1,-272                                   ; hbrp
	ila $7,cache.dirty
	il $8,4064
	                                                  stqd $81,48($1)
	ori $81,$4,0                /* low */
	                                                  stqd $82,64($1)
	ila $9,cache.tags
	                                                  stqd $84,96($1)
	and $6,$81,$2
	                                                  stqd $85,112($1)
	ila $4,cache.spare
	                                                  stqd $80,32($1)
	rotmi $82,$6,-7
	                                                  stqd $83,80($1)
	ori $80,$3,0                /* high */
	                                                  stqd $86,128($1)
	ila $3,cache.data
	ai $12,$1,144
	ai $10,$82,13
	                                                  lqx $11,$5,$82
	a $83,$5,$82
	il $2,30
	il $13,64
	andi $14,$81,-128
	il $15,128
	                                                  rotqby $16,$11,$10
	andi $84,$16,255
	shli $17,$84,14
	a $85,$17,$6
	andi $27,$85,-128
	rotmi $18,$27,-3
	roti $20,$27,30
	rotmi $19,$27,-14
	a $21,$3,$27                                    ; lqx $22,$7,$18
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
	a $86,$17,$25
	selb $19,$4,$12,$20                             ; hbrr .L6,cache.write_back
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
	                                                  brz $5,.L7
	ori $3,$27,0                                    ; lqd $2,0($86)
	                                                  lqd $5,16($86)
	                                                  rotqby $2,$2,$86
	                                                  rotqby $5,$5,$86
	andi $6,$2,-128
.L6:
	                                                  brsl $0,cache.write_back
	ila $3,cache.data
.L7:
	ila $2,cache.misses                             ; lqd $4,0($86)
	ai $28,$84,1                                    ; lqd $5,16($86)
	ori $6,$81,127                                  ; lqd $7,0($2)
	andi $8,$28,3                                   ; lqd $9,0($83)
	ilhu $10,16384                                  ; cwd $11,0($86)
	il $12,2                                        ; cbd $13,0($82)
	a $3,$3,$85                                     ; cwd $14,0($1)
	ai $15,$7,1                                     ; shufb $16,$6,$4,$11
	                                                  shufb $17,$80,$5,$11
	                                                  shufb $18,$8,$9,$13
	                                                  shufb $19,$15,$7,$14
	                                                  stqd $16,0($86)
	                                                  stqd $17,16($86)
	                                                  stqd $18,0($83)
	                                                  stqd $19,0($2)
	                                                  wrch $ch22,$10
	                                                  wrch $ch23,$12
	                                                  rdch $20,$ch24
	                                                  lqd $0,288($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	ai $1,$1,272                                    ; bi $0
	.size	cache.miss,.-cache.miss

	.align	3
	.type	cache.write_back,@function
cache.write_back:
	il $2,0                                         ; stqd $0,16($1)
	                                                  stqd $1,-128($1)
	ai $1,$1,-128
	                                                  hbrp
	                                                  stqd $80,32($1)
	ori $80,$4,0                /* from */          ; stqd $82,64($1)
	rotmi $4,$3,-3                                  ; stqd $81,48($1)
	ori $82,$6,0                /* low */           ; stqd $83,80($1)
	ila $6,cache.dirty                              ; stqd $84,96($1)
	ori $81,$5,0                /* high */          ; stqd $85,112($1)
	a $12,$6,$4                                     ; hbrp
	                                                  lqd $3,0($12)
	                                                  stqd $2,0($12)
	                                                  orx $14,$3
	                                                  brz $14,.L8

	/* cache.write_back/runs: cycles depend on the data, not pipelined (it calls a function), 12 registers, 172 bytes */
	/* kernel */
.L11:
	ceqi $5,$3,0
	clz $7,$3
	xori $8,$5,-1                                   ; gb $9,$8
	il $8,30
	clz $10,$9
	ai $11,$10,-28
	shli $12,$11,2
	shli $13,$11,5                                  ; shlqby $14,$7,$12
	nop
	a $15,$13,$14
	a $83,$2,$15                                    ; shlqbybi $16,$3,$15
	a $4,$80,$83
	a $6,$82,$83
	                                                  shlqbi $84,$16,$15
	xori $2,$84,-1
	ceqi $3,$2,0
	clz $2,$2
	xori $3,$3,-1                                   ; hbrr .L9,dma.move
	                                                  gb $3,$3
	clz $3,$3
	nop
	ai $3,$3,-28
	shli $5,$3,2
	shli $3,$3,5
	                                                  shlqby $2,$2,$5
	ori $5,$81,0                /* high */
	a $85,$3,$2
	il $3,32
	ori $7,$85,0                                    ; .L9: brsl $0,dma.move
	                                                  hbrr .L10,.L11
	a $2,$83,$85
	                                                  shlqbybi $3,$84,$85
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  shlqbi $3,$3,$85
	                                                  orx $4,$3
.L10:
	                                                  brnz $4,.L11
	/* end of kernel */
.L8:
	                                                  lqd $0,144($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	ai $1,$1,128                                    ; bi $0
	.size	cache.write_back,.-cache.write_back

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; biz $13,$0
	ilhu $2,32768
	il $9,16384

	/* dma.move/commands: 39 cycles a trip, not pipelined (it holds a dsync), 14 registers, 116 bytes */
	/* kernel */
.Ldma.move.commands:
	clz $10,$7                                      ; wrch $ch16,$4
	ori $11,$4,16                                   ; wrch $ch17,$5
	sfi $12,$10,0                                   ; wrch $ch18,$6
	sfi $13,$11,0
	rotm $14,$2,$12
	and $15,$11,$13
	andi $16,$7,-16
	andi $17,$3,-2
	clgt $18,$15,$14
	clgt $19,$16,$9
	selb $20,$15,$14,$18
	selb $21,$16,$9,$19
	ceqi $22,$20,16
	nop
	selb $10,$20,$21,$22
	cg $23,$6,$10                                   ; wrch $ch19,$10
	sf $7,$10,$7                                    ; wrch $ch20,$8
	a $4,$4,$10                                     ; dsync
	a $5,$5,$23                                     ; wrch $ch21,$3
	a $6,$6,$10                                     ; rotqbyi $3,$17,0
	                                                  brnz $7,.Ldma.move.commands
	/* end of kernel */
	                                                  bi $0
	.size	dma.move,.-dma.move

	.align	3
	.global	add_pairs
	.type	add_pairs,@function
add_pairs:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-128($1)
	ai $1,$1,-128                                   ; hbrp
	nop                                             ; stqd $82,64($1)
	ori $82,$5,0                /* n */             ; stqd $80,32($1)
	ori $80,$3,0                /* table */         ; stqd $81,48($1)
	cgti $2,$82,0                                   ; stqd $83,80($1)
	ori $81,$4,0                /* pairs */         ; stqd $84,96($1)
	                                                  stqd $85,112($1)
	                                                  rotqbyi $83,$80,4
	                                                  brz $2,.L12
	ila $3,66051
	                                                  lqr $9,.LC0
	ila $4,cache.data
	                                                  shufb $10,$4,$4,$3
	a $84,$10,$9

	/* add_pairs: cycles depend on the data, not pipelined (its body branches), 22 registers, 368 bytes */
	/* kernel */
.L15:
	il $14,4064                                     ; lqd $2,0($81)
	ila $13,66051                                   ; hbrp
	ila $15,cache.tags
	il $16,16383
	                                                  hbrp
	                                                  rotqby $5,$2,$81
	shli $6,$5,2
	rotmi $7,$5,-30
	a $4,$83,$6
	cg $3,$83,$6
	roti $8,$4,30                                   ; shufb $2,$4,$4,$13
	addx $3,$80,$7                                  ; lnop
	                                                  shufb $5,$3,$3,$13
	and $6,$8,$14
	ori $7,$2,127                                   ; hbrr .L13,cache.miss
	a $8,$15,$6                                     ; lqx $6,$15,$6
	and $2,$2,$16                                   ; lqd $8,16($8)
	a $2,$84,$2
	ceq $6,$6,$7
	ceq $5,$8,$5
	and $2,$2,$6
	and $2,$2,$5                                    ; orx $2,$2
	nop                                             ; brz $2,.L13
.L17:
	il $17,4                                        ; lqd $5,0($2)
	ai $3,$81,4                                     ; lqx $4,$81,$17
	                                                  rotqby $85,$5,$2
	                                                  rotqby $3,$4,$3
	shli $2,$3,2
	rotmi $5,$3,-30
	a $4,$83,$2
	cg $3,$83,$2
	roti $6,$4,30                                   ; shufb $2,$4,$4,$13
	addx $3,$80,$5                                  ; shufb $5,$3,$3,$13
	and $6,$6,$14
	ori $7,$2,127
	a $8,$15,$6                                     ; lqx $6,$15,$6
	and $2,$2,$16                                   ; lqd $8,16($8)
	a $2,$84,$2
	ceq $6,$6,$7
	ceq $5,$8,$5
	and $2,$2,$6
	and $2,$2,$5                                    ; orx $2,$2
	                                                  hbrr .L14,.L15
	                                                  brz $2,.L16
.L18:
	ila $18,cache.data                              ; lqd $4,0($2)
	andi $5,$2,127                                  ; lqr $19,.LC1
	sf $3,$18,$2                                    ; cwd $6,0($2)
	sfi $5,$5,0                                     ; lnop
	rotmi $3,$3,-3
	ila $20,cache.dirty
	ai $82,$82,-1               /* n */             ; rotqby $8,$4,$2
	ai $81,$81,8                /* pair */          ; rotqbybi $7,$19,$5
	                                                  lqx $9,$20,$3
	                                                  rotqbi $5,$7,$5
	a $7,$85,$8                                     ; shufb $4,$7,$4,$6
	or $5,$9,$5                                     ; stqx $5,$20,$3
	                                                  stqd $4,0($2)
.L14:
	                                                  brnz $82,.L15
	/* end of kernel */
.L12:
	                                                  brsl $0,cache.flush
	                                                  lqd $0,144($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	ai $1,$1,128                                    ; bi $0
	/* kernel */
.L13:
	                                                  brsl $0,cache.miss
	ori $2,$3,0
	il $14,4064
	ila $15,cache.tags
	ila $13,66051
	il $16,16383
	                                                  br .L17
.L16:
	                                                  brsl $0,cache.miss
	ori $2,$3,0                                     ; br .L18
	.size	add_pairs,.-add_pairs

	.align	3
	.type	cache.flush,@function
cache.flush:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-96($1)
	ai $1,$1,-96                                    ; stqd $83,80($1)
	il $83,0                                        ; stqd $80,32($1)
	il $80,512                                      ; stqd $81,48($1)
	ila $81,cache.tags                              ; stqd $82,64($1)
	il $82,128                                      ; lnop

	/* cache.flush/lines: cycles depend on the data, not pipelined (its body branches), 12 registers, 124 bytes */
	/* kernel */
.Lcache.flush.lines:
	rotmi $2,$83,-3                                 ; hbrr .L19,.Lcache.flush.lines
	rotmi $3,$83,-14                                ; lnop
	ila $6,cache.dirty
	roti $5,$83,30
	il $7,4064                                      ; lqx $2,$6,$2
	andi $8,$3,-4
	a $3,$3,$8
	and $9,$5,$7
	shli $3,$3,2
	a $4,$81,$9                                     ; orx $2,$2
	a $3,$4,$3                                      ; brnz $2,.L20
.L23:
	ai $80,$80,-1
	ai $83,$83,128
.L19:
	                                                  brnz $80,.Lcache.flush.lines
	/* end of kernel */
	                                                  hbrr .L21,.Lcache.flush.tags
	nop                                             ; lnop
	il $2,0                                         ; lnop

	/* cache.flush/tags: 3 cycles a trip, bound 2 (both pipes and recurrence), 1 stage, 3 registers, 16 bytes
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
	ai $82,$82,-1               /* +0 */            ; stqd $2,0($81)              /* +0 */
	ai $81,$81,32               /* +0 */            ; .L21: brnz $82,.Lcache.flush.tags /* +0 */
	/* end of kernel */
	ilhu $2,16384
	il $3,2
	                                                  wrch $ch22,$2
	                                                  wrch $ch23,$3
	                                                  rdch $4,$ch24
	                                                  lqd $0,112($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	ai $1,$1,96                                     ; bi $0
	/* kernel */
.L20:
	                                                  hbrr .L22,cache.write_back
	ila $10,cache.data
	                                                  lqd $2,0($3)
	                                                  lqd $5,16($3)
	a $4,$10,$83                                    ; rotqby $2,$2,$3
	                                                  rotqby $5,$5,$3
	ori $3,$83,0
	andi $11,$2,-128
	ori $6,$11,0
.L22:
	                                                  brsl $0,cache.write_back
	                                                  br .L23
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
