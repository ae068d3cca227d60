module shapes;
[sealed] public interface ISealed { float area(); }
public interface IPlain { float area(); int sides() { return 0; } }
public struct Closed { public int id; }
[open] public struct Opened { public int id; }
[deprecated("use `Closed`")] public struct Legacy { public int id; }
[NoDiscard] public bool tryGrow() { return true; }
public struct Tally { public int n; [mutating] public void tick() { n++; } }
