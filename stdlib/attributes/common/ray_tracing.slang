/// Marks a struct as a ray payload. Each field must then say which stages `read` it and which `write` it.
__attributeTarget(StructDecl)
__misplaced(hlsl && !on(Stmt) ? warning : error)
__noParentheses
__requiredOnPayload(when: library && atLeast(6, 7), severity: error)
__differs("DXC requires it on every payload from shader model 6.7, after the word `struct`.")
attribute_syntax [raypayload] : RayPayloadAttribute;

attribute_class RayPayloadAttribute
{
    verify(unqualifiedFields == 0, code: "attribute-missing",
        severity: slang || (dxil && compiled && atLeast(6, 7)) ? error : warning, at: unqualifiedFields,
        message: "each field of a ray payload needs qualifiers, such as `: read(caller) : write(miss)`");

    verify(!dxil || !compiled || atLeast(6, 7), code: "attribute-stage", at: target,
        message: "before shader model 6.7, DXC ignores payload qualifiers unless given `-enable-payload-qualifiers`");
}
