using System;

namespace Scarp
{
    public enum ErrorCode
    {
        BadArgument = -1,
        BadFile = -2,
        OutOfMemory = -3,
        Internal = -4,
    }

    /// <summary>The call that threw this has changed nothing.</summary>
    public sealed class ScarpException : Exception
    {
        public ScarpException(ErrorCode code, string message) : base(message) => Code = code;

        public ErrorCode Code { get; }
    }
}
