#pragma once

#include "core/base/task.h"

#include <vector>

namespace patchbay {

/// A flow that must not stop halfway, even if nobody waits for it any more. A refresh that was sent but not stored
/// would lose the sign-in.
class Errand : public Flow
{
    Q_OBJECT
public:
    bool isCommitted() const { return m_committed; }

signals:
    /// After its outcome has been reported.
    void over();

protected:
    /// From here on, the program waits for it before it ends.
    void commit() { m_committed = true; }

private:
    bool m_committed = false;
};

/// Keeps errands until they are over.
class Errands : public QObject
{
    Q_OBJECT
public:
    template<typename T>
    T *keep(Owned<T> errand)
    {
        T *kept = errand.get();
        adopt(std::move(errand));
        return kept;
    }

    bool isAnyCommitted() const;
    void dropUncommitted();

signals:
    void errandOver();

private:
    void adopt(Owned<Errand> errand);

    std::vector<Owned<Errand>> m_errands;
};

} // namespace patchbay
