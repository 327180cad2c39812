#pragma once

#include "core/mcp/client/mcpcall.h"
#include "core/mcp/protocol/lists.h"

#include <QSet>

namespace patchbay {

struct ListSummary
{
    qsizetype count = 0;
    qsizetype nameless = 0;             ///< Items that were dropped for lack of a key.
    Message cutShort{};                 ///< Why the list is partial, if it is.
    std::optional<Duration> lifetime{}; ///< How long the server says that it stays right.
};

/// Fetches a whole list. It follows any cursor that is not null, stops on one that repeats, and drops duplicates.
class ListPager : public Task
{
    Q_OBJECT

public:
    /// Sees each item once, on the worker pool but never two at a time, and says how many bytes of it were kept.
    /// It must own what it writes to. The item is repaired for strict readers.
    using Reader = std::function<qsizetype(const QString &key, const RawObject &item)>;

    ListPager(McpSession &session, ListKind kind, Duration timeout, Reader reader);

signals:
    /// Fails only if not even the first page came. A later failure makes the list partial.
    void finished(const patchbay::Result<patchbay::ListSummary, patchbay::RpcFailure> &summary);

private:
    struct Reading;

    void stop() override { m_call.reset(); }
    void requestPage(const RawJson &cursor);
    void onPage(RpcResult page);
    void readPage(const RpcResult &page);
    void onPageRead(const Message &cutShort, bool isLast);
    Message followCursor(const RawJson &cursor);
    void finish(const Message &cutShort);

    QPointer<McpSession> m_session;
    Clock &m_clock;
    Instant m_deadline;
    std::shared_ptr<Reading> m_reading;
    QSet<QString> m_cursors;
    std::unique_ptr<McpCall> m_call;
    std::optional<Duration> m_lifetime;
    bool m_isReading = false;
    std::optional<RpcResult> m_nextPage; ///< It came while the one before was being read.
};

} // namespace patchbay
