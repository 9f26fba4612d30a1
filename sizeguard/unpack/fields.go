package unpack

// A field is a kind of value, with statistics of its own. Its first step has the even number, and any others the next.
type field uint32

const (
	fieldPiece field = 2 * iota
	fieldAsGuessed

	fieldByte
	fieldBulk
	fieldRepeat
	fieldWordKind
	fieldWord
	fieldWordStep
	fieldPlaces
	fieldDigits
	fieldPage
	fieldKnownAddress
	fieldNewAddress

	fieldFormByte
	fieldAsMatched
	fieldForm
	fieldRareForm
	fieldPad
	fieldRegister
	fieldBase
	fieldIndex
	fieldOffset
	fieldWideOffset
	fieldSlotWay
	fieldSlot
	fieldGlobalWay
	fieldCallee
	fieldNearCallee
	fieldLabel
	fieldImmediate

	fieldRecord
	fieldFuncData
	fieldOldData
	fieldNewData
	fieldPCValue
	fieldPCChange
	fieldPCSize

	fields
)
