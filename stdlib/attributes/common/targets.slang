// What attributes stand on. An attribute fits the classes that it names, and all that derive from them.

__noun("a declaration", "declarations") struct DeclBase {}
__noun("a declaration", "declarations") struct Decl : DeclBase {}
__noun("an empty declaration", "empty declarations") struct EmptyDecl : Decl {}
__noun("an import", "imports") struct ImportDecl : Decl {}
__noun("a `using` declaration", "`using` declarations") struct UsingDecl : Decl {}
__noun("an enum case", "enum cases") struct EnumCaseDecl : Decl {}

__noun("a variable", "variables and parameters") struct VarDeclBase : Decl {}
__noun("a variable", "variables") struct VarDecl : VarDeclBase {}
__noun("a `let` variable", "`let` variables") struct LetDecl : VarDecl {}
__noun("a parameter", "parameters") struct ParamDecl : VarDeclBase {}
__noun("a generic parameter", "generic value parameters") struct GenericValueParamDecl : VarDeclBase {}

__noun("a type alias", "type aliases") struct SimpleTypeDecl : Decl {}
__noun("a typedef", "typedefs") struct TypeDefDecl : SimpleTypeDecl {}
__noun("a type alias", "type aliases") struct TypeAliasDecl : TypeDefDecl {}

__noun("a declaration with members", "declarations with members") struct ContainerDecl : Decl {}
__noun("a property", "properties") struct PropertyDecl : ContainerDecl {}
__noun("a generic", "generics") struct GenericDecl : ContainerDecl {}
__noun("an attribute declaration", "attribute declarations") struct AttributeDecl : ContainerDecl {}
__noun("a namespace", "namespaces and modules") struct NamespaceDeclBase : ContainerDecl {}
__noun("a namespace", "namespaces") struct NamespaceDecl : NamespaceDeclBase {}
__noun("a module", "modules") struct ModuleDecl : NamespaceDeclBase {}

__noun("a type", "types and extensions") struct AggTypeDeclBase : ContainerDecl {}
__noun("an extension", "extensions") struct ExtensionDecl : AggTypeDeclBase {}
__noun("a type", "types") struct AggTypeDecl : AggTypeDeclBase {}
__noun("a struct", "structs") struct StructDecl : AggTypeDecl {}
__noun("a class", "classes") struct ClassDecl : AggTypeDecl {}
__noun("an enum", "enums") struct EnumDecl : AggTypeDecl {}
__noun("an interface", "interfaces") struct InterfaceDecl : AggTypeDecl {}
__noun("an associated type", "associated types") struct AssocTypeDecl : AggTypeDecl {}

__noun("a function", "functions and subscripts") struct CallableDecl : ContainerDecl {}
__noun("a subscript", "subscripts") struct SubscriptDecl : CallableDecl {}
__noun("a function", "functions, constructors and accessors") struct FunctionDeclBase : CallableDecl {}
__noun("a function", "functions") struct FuncDecl : FunctionDeclBase {}
__noun("a constructor", "constructors") struct ConstructorDecl : FunctionDeclBase {}
__noun("an accessor", "accessors") struct AccessorDecl : FunctionDeclBase {}
__noun("a getter", "getters") struct GetterDecl : AccessorDecl {}
__noun("a setter", "setters") struct SetterDecl : AccessorDecl {}
__noun("a `ref` accessor", "`ref` accessors") struct RefAccessorDecl : AccessorDecl {}

__noun("a statement", "statements") struct Stmt {}
__noun("an `if` statement", "`if` statements") struct IfStmt : Stmt {}
__noun("a local declaration", "local declarations") struct DeclStmt : Stmt {}
__noun("a label", "labels") struct LabelStmt : Stmt {}
__noun("a `return` statement", "`return` statements") struct ReturnStmt : Stmt {}
__noun("an expression", "expression statements") struct ExpressionStmt : Stmt {}
__noun("a block", "blocks, loops and `switch` statements") struct ScopeStmt : Stmt {}
__noun("a block", "blocks") struct BlockStmt : ScopeStmt {}
__noun("a loop", "loops and `switch` statements") struct BreakableStmt : ScopeStmt {}
__noun("a `switch` statement", "`switch` statements") struct SwitchStmt : BreakableStmt {}
__noun("a `__target_switch`", "`__target_switch` statements") struct TargetSwitchStmt : BreakableStmt {}
__noun("a loop", "loops") struct LoopStmt : BreakableStmt {}
__noun("a `for` loop", "`for` loops") struct ForStmt : LoopStmt {}
__noun("a `while` loop", "`while` loops") struct WhileStmt : LoopStmt {}
__noun("a `do` loop", "`do` loops") struct DoWhileStmt : LoopStmt {}

// These classes hold the members of their base that meet a condition.

__noun("a field", "fields")
__where(inside(AggTypeDeclBase))
struct Field : VarDecl {}

__noun("a global variable", "global variables")
__where(inside(NamespaceDeclBase) || inside(BufferDecl))
struct GlobalVariable : VarDecl {}

__noun("a local variable", "local variables")
__where(inside(CallableDecl))
struct LocalVariable : VarDecl {}

__noun("a global resource", "global resources")
__where(!numeric)
struct Resource : GlobalVariable {}

__noun("a method", "methods that are not static")
__where(inside(AggTypeDeclBase) && !hasModifier("static"))
struct Method : FuncDecl {}

__noun("a node output", "node outputs")
__where(like(typeName, "NodeOutput*", "EmptyNodeOutput*"))
struct NodeOutputParam : ParamDecl {}

__noun("an array of node outputs", "arrays of node outputs")
__where(like(typeName, "*Array"))
struct NodeOutputArrayParam : NodeOutputParam {}

__noun("a node input", "node inputs")
__where(like(typeName, "*NodeInputRecord*", "EmptyNodeInput"))
struct NodeInputParam : ParamDecl {}
