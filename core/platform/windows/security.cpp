#include "core/platform/windows/security.h"

#include <aclapi.h>
#include <array>
#include <sddl.h>

namespace patchbay {

namespace {

QString textOfSid(PSID sid)
{
    wchar_t *text = nullptr;
    const LocalMemory owner(::ConvertSidToStringSidW(sid, &text) ? text : nullptr);
    return owner ? QString::fromWCharArray(text) : QString();
}

bool isAnotherUser(const QString &sid)
{
    // The system, its administrators, and two names for whoever owns the file.
    static const QStringList trusted{"S-1-5-18", "S-1-5-32-544", "S-1-3-0", "S-1-3-4"};
    const bool isApp = sid.startsWith("S-1-15-"); // Such an entry only narrows what a user's own apps may do.
    return sid != currentUser() && !trusted.contains(sid) && !isApp;
}

/// Null, with the error in `failure`, if it cannot be read.
LocalMemory securityOf(const QString &path, DWORD &failure)
{
    PSECURITY_DESCRIPTOR security = nullptr;
    failure = ::GetNamedSecurityInfoW(wide(extendedPath(path)), SE_FILE_OBJECT,
                                      DACL_SECURITY_INFORMATION | OWNER_SECURITY_INFORMATION, nullptr, nullptr, nullptr,
                                      nullptr, &security);
    return LocalMemory(failure == ERROR_SUCCESS ? security : nullptr);
}

/// Null lets everybody in.
ACL *accessListIn(PSECURITY_DESCRIPTOR security)
{
    BOOL isPresent = FALSE;
    BOOL isDefault = FALSE;
    ACL *list = nullptr;
    ::GetSecurityDescriptorDacl(security, &isPresent, &list, &isDefault);
    return isPresent ? list : nullptr;
}

/// Exactly that list, with nothing added from the folder above.
DWORD applyAccess(PSECURITY_DESCRIPTOR security, HANDLE file)
{
    // Without this, the file would no longer count its inherited entries as such.
    ::SetSecurityDescriptorControl(security, SE_DACL_AUTO_INHERIT_REQ, SE_DACL_AUTO_INHERIT_REQ);
    return ::SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, security) ? ERROR_SUCCESS : ::GetLastError();
}

} // namespace

QString userOfProcess(HANDLE process)
{
    HANDLE opened = nullptr;
    const Handle token(::OpenProcessToken(process, TOKEN_QUERY, &opened) ? opened : nullptr);
    struct
    {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> sid;
    } facts{};
    DWORD size = 0;
    return token && ::GetTokenInformation(token.get(), TokenUser, &facts, sizeof(facts), &size)
               ? textOfSid(facts.user.User.Sid)
               : QString();
}

const QString &currentUser()
{
    static const QString user = userOfProcess(::GetCurrentProcess());
    return user;
}

LocalMemory privateSecurity()
{
    const QString text = QString("D:P(A;OICI;FA;;;%1)(A;OICI;FA;;;SY)").arg(currentUser());
    PSECURITY_DESCRIPTOR security = nullptr;
    ::ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(text), SDDL_REVISION_1, &security, nullptr);
    return LocalMemory(security);
}

DWORD applyPrivateAccess(HANDLE file)
{
    const LocalMemory security = privateSecurity();
    if (!security)
        return ERROR_INVALID_SECURITY_DESCR;
    // This passes the list on to what a folder already holds.
    const DWORD failure =
        ::SetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                          nullptr, nullptr, accessListIn(security.get()), nullptr);
    return failure == ERROR_SUCCESS ? applyAccess(security.get(), file) : failure;
}

DWORD copyAccess(const QString &from, HANDLE to)
{
    DWORD failure = ERROR_SUCCESS;
    const LocalMemory security = securityOf(from, failure);
    return security ? applyAccess(security.get(), to) : failure;
}

void copyOwner(const QString &from, HANDLE to)
{
    DWORD failure = ERROR_SUCCESS;
    if (const LocalMemory security = securityOf(from, failure))
        ::SetKernelObjectSecurity(to, OWNER_SECURITY_INFORMATION, security.get());
}

ACCESS_MASK rightsOfOthers(const QString &path)
{
    DWORD failure = ERROR_SUCCESS;
    const LocalMemory security = securityOf(path, failure);
    if (!security)
        return 0;
    ACL *list = accessListIn(security.get());
    if (!list)
        return FILE_ALL_ACCESS;
    ACCESS_MASK rights = 0;
    for (DWORD index = 0; index < list->AceCount; ++index) {
        ACCESS_ALLOWED_ACE *entry = nullptr;
        if (::GetAce(list, index, reinterpret_cast<void **>(&entry)) && entry->Header.AceType == ACCESS_ALLOWED_ACE_TYPE
            && isAnotherUser(textOfSid(&entry->SidStart)))
            rights |= entry->Mask;
    }
    GENERIC_MAPPING meanings{FILE_GENERIC_READ, FILE_GENERIC_WRITE, FILE_GENERIC_EXECUTE, FILE_ALL_ACCESS};
    ::MapGenericMask(&rights, &meanings);
    return rights;
}

} // namespace patchbay
