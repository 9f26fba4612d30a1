#include "go_asm.h"
#include "textflag.h"

// A frame has room for a callee's arguments, then these. With the return
// address, it leaves the stack 16-byte aligned, as Windows requires.
#define OLD_PROTECTION 48
#define ROOM 56
#define THREADS 64
#define FRAME (THREADS + (const_maxStreams|1)*8)

#define COMMIT_AND_RESERVE 0x3000
#define READ_WRITE 4
#define RELEASE 0x8000

#define ADDRESS(field, register) \
	MOVL field, register \
	ADDQ R13, register

// LOCATE sets R12 to the plan, R13 to the exe's base and R15 to the stub's imports. It works
// from RIP, so it is right wherever Windows put the exe. Windows preserves them, and Go does not.
#define LOCATE \
	LEAQ ·entry(SB), R12    \
	SUBQ $plan__size, R12   \
	MOVL plan_Self(R12), AX \
	MOVQ R12, R13           \
	SUBQ AX, R13            \
	ADDRESS(plan_Calls(R12), R15)

// CALL_GO calls f(memory, plan, room, base) in Go's register convention,
// which wants X15 zero, room to spill six words of arguments, and a goroutine in R14.
// The room opens with zeroes, so it passes for one with no limit to its stack.
#define CALL_GO(f) \
	MOVQ  R13, AX                 \
	MOVL  plan_ImageSize(R12), BX \
	MOVQ  BX, CX                  \
	MOVQ  R12, DI                 \
	MOVQ  ROOM(SP), SI            \
	MOVQ  SI, R14                 \
	MOVQ  R13, R8                 \
	XORPS X15, X15                \
	ADDRESS(f(R12), DX)           \
	CALL  DX                      \
	LOCATE

// PROTECT gives pages the protection that BX points at.
#define PROTECT \
	ADDRESS(span_At(BX), CX)        \
	MOVL  span_Size(BX), DX         \
	MOVL  protection_Flags(BX), R8  \
	LEAQ  OLD_PROTECTION(SP), R9    \
	CALL  calls_VirtualProtect(R15) \
	TESTL AX, AX                    \
	JZ    refused

// FLUSH tells Windows of new code in this process, at a span of the plan.
#define FLUSH(span) \
	MOVQ $-1, CX                     \
	ADDRESS((span+span_At)(R12), DX) \
	MOVL (span+span_Size)(R12), R8   \
	CALL calls_FlushInstructionCache(R15)

// entry is the packed exe's entry point. The game ends the process itself,
// so no register is saved for a return.
TEXT ·entry(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $FRAME, SP
	LOCATE

	XORL  CX, CX
	MOVL  plan_RoomSize(R12), DX
	MOVL  $COMMIT_AND_RESERVE, R8
	MOVL  $READ_WRITE, R9
	CALL  calls_VirtualAlloc(R15)
	TESTQ AX, AX
	JZ    refused
	MOVQ  AX, ROOM(SP)

	CALL_GO(plan_Open)
	LEAQ plan_Stub(R12), BX
	PROTECT
	FLUSH(plan_Stub)

	// A thread for each stream but one. Should Windows refuse any, the others take its share.
	MOVL plan_StreamCount(R12), BX
	JMP  moreToStart

start:
	XORL CX, CX
	XORL DX, DX
	LEAQ ·entryOfThread(SB), R8
	MOVQ ROOM(SP), R9
	MOVQ CX, 32(SP)
	MOVQ CX, 40(SP)
	CALL calls_CreateThread(R15)
	MOVQ AX, THREADS(SP)(BX*8)

moreToStart:
	DECL BX
	JNZ  start

	CALL_GO(plan_Work)

	MOVL plan_StreamCount(R12), BX
	JMP  moreToJoin

join:
	MOVQ THREADS(SP)(BX*8), CX
	MOVL $-1, DX                        // for ever
	CALL calls_WaitForSingleObject(R15)
	MOVQ THREADS(SP)(BX*8), CX
	CALL calls_CloseHandle(R15)

moreToJoin:
	DECL BX
	JNZ  join

	CALL_GO(plan_Finish)

	MOVQ ROOM(SP), CX
	XORL DX, DX
	MOVL $RELEASE, R8
	CALL calls_VirtualFree(R15)

	LEAQ plan_Protections(R12), BX

protect:
	PROTECT
	ADDQ $protection__size, BX
	CMPL span_Size(BX), $0
	JNE  protect

	FLUSH(plan_Layout+layout_Code)

	ADDQ $FRAME, SP
	ADDRESS(plan_GameEntry(R12), AX)
	JMP  AX

refused:
	UD2

// entryOfThread gets the room in CX. It never returns, so it saves no register either.
TEXT ·entryOfThread(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $FRAME, SP
	MOVQ CX, ROOM(SP)
	LOCATE
	CALL_GO(plan_Work)
	XORL CX, CX
	CALL calls_ExitThread(R15)
	UD2
