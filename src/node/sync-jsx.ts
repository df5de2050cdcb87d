import { jsx } from "hono/jsx";

// On its first render, Hono looks for AsyncLocalStorage, which only async components need, and we have none.
// On Node 20, using it slows every promise and socket in the process, and a guess by 7%. So that render happens here,
// before any view is loaded, with the means to find it put aside.
const { getBuiltinModule } = process;
Reflect.deleteProperty(process, "getBuiltinModule");
jsx("p", {}).toString();
process.getBuiltinModule = getBuiltinModule;
