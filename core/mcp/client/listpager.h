#pragma once

#include "core/mcp/client/mcpcall.h"

#include <QSet>

namespace patchbay {

/// One of MCP's paged lists.
struct ListKind
{
    std::string method;
    std::string field; ///< Of the result, holding the items.
    std::string key;   ///< Of an item, identifying it.

    static ListKind tools() { return {"tools/list", "tools", "name"}; }
    static ListKind resources() { return {"resources/list", "resources", "uri"}; }
    static ListKind templates() { return {"resources/templates/list", "resourceTemplates", "uriTemplate"}; }
    static ListKind prompts() { return {"prompts/list", "prompts", "name"}; }
    /// Any but that of tools.
    static std::optional<ListKind> byMethod(const std::string &method);
};

struct ListSummary
{
    qsizetype count = 0;
    qsizetype nameless = 0; ///< Items that were dropped for lack of a key.
    Message cutShort{};     ///< Why the list is partial, if it is.
};

/// Fetches a whole list. It follows any cursor that is not null, stops on one that repeats, and drops duplicates.
class ListPager : public Task
{
    Q_OBJECT

public:
    /// Sees each item once, on the worker pool but never two at a time, and says how many bytes of it were kept.
    /// It must own what it writes to.
    using Reader = std::function<qsizetype(Json &item)>;

    ListPager(McpSession &session, ListKind kind, Duration timeout, Reader reader);

signals:
    /// Fails only if not even the first page came. A later failure makes the list partial.
    void finished(const patchbay::Result<patchbay::ListSummary, patchbay::RpcFailure> &summary);

private:
    struct Reading;

    void stop() override { m_call.reset(); }
    void requestPage(const Json &cursor);
    void onPage(RpcResult &page);
    void readPage(RpcResult page);
    void onPageRead(const Message &cutShort, bool isLast);
    Message followCursor(const Json &cursor);
    void finish(const Message &cutShort);

    QPointer<McpSession> m_session;
    Clock &m_clock;
    Instant m_deadline;
    std::shared_ptr<Reading> m_reading;
    QSet<QString> m_cursors;
    TaskPtr<McpCall> m_call;
    bool m_isReading = false;
    std::optional<RpcResult> m_nextPage; ///< It came while the one before was being read.
};

} // namespace patchbay
