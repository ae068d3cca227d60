// docs/declarations.md explains the language of these files.

/// What holds for every attribute, unless its own declaration or class says otherwise.
__misplaced(error)
__surplus(error)
__mistyped(error)
__repeats(identical ? hint : warning)
attribute_interface IAttribute
{
    /// For a fault that only DXC's validator finds. It sees neither SPIR-V nor a function that is left out.
    Severity validated() { return dxil && compiled ? error : warning; }

    /// How the work graph node that this attribute is on gets launched.
    string launch()
    {
        string mode = has(NodeLaunchAttribute) ? lowercase(NodeLaunchAttribute.mode) : "broadcasting";
        return like(mode, "broadcasting", "coalescing", "thread") ? mode : none;
    }
}

/// An attribute that only means something on an entry point.
__attributeTarget(FuncDecl)
__marksEntry
attribute_interface IEntryAttribute
{
    verify(!library || entry || !on(FuncDecl), code: "attribute-missing",
        message: "`{attributeName}` is ignored: in a library, an entry point needs `[shader(\"...\")]`");

    /// For the wrong stage, which DXC only rejects on the function that `-E` names.
    Severity misstaged() { return dxil && selected ? error : warning; }
}
